typescript: week-total-driver.ts
