function makeGrid(rows: number, columns: number) {
  const grid: number[][] = [];
  const row: number[] = [];
  while (row.length < columns) row.push(0);
  while (grid.length < rows) grid.push([...row]);
  return grid;
}

console.log(makeGrid(2, 3));
