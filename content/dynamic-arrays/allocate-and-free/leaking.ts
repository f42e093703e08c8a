import { alloc, free } from "stepbook";

function fibonacci(n: number): number {
  const f = alloc<number>(n + 1);
  f[0] = 0;
  f[1] = 1;
  for (let i = 2; i <= n; i++) {
    f[i] = f[i - 1] + f[i - 2];
  }
  return f[n];
}

console.log(fibonacci(3));
console.log(fibonacci(4));
