function sortTemperatures(a: number[]): void {
  // Your code goes here.
}

const readings = [3, -7, 0, 3, -12, 8];
sortTemperatures(readings);
console.log(readings);
