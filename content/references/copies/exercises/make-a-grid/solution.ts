function makeGrid(rows: number, columns: number) {
  const grid: number[][] = [];
  for (let r = 0; r < rows; r++) {
    grid.push(new Array(columns).fill(0));
  }
  return grid;
}

console.log(makeGrid(2, 3));
