const largest = (numbers: number[]): number => {
  console.log("Looking at", numbers);
  return Math.max(...numbers);
};
