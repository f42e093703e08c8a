typescript: total-driver.ts
