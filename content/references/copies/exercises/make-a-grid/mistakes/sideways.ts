function makeGrid(rows: number, columns: number) {
  const grid: number[][] = [];
  for (let c = 0; c < columns; c++) {
    grid.push(new Array(rows).fill(0));
  }
  return grid;
}

console.log(makeGrid(2, 3));
