function makeGrid(rows: number, columns: number) {
  const grid: number[][] = [];
  const row = new Array(columns).fill(0);
  for (let r = 0; r < rows; r++) {
    grid.push(row);
  }
  return grid;
}

console.log(makeGrid(2, 3));
