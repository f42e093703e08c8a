typescript: warmer-driver.ts
