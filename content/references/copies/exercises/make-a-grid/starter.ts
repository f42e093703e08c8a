function makeGrid(rows: number, columns: number) {
  const grid: number[][] = [];
  // Your code goes here.
  return grid;
}

console.log(makeGrid(2, 3));
