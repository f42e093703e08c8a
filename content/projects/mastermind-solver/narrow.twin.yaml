typescript: solve.ts
