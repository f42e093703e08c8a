function randomizeList(
  record: number[][],
  calls: number,
): void {
  for (let call = 0; call < calls; call++) {
    const row = Math.floor(Math.random()) * record.length;
    const day = Math.floor(Math.random()) * 7;
    record[row][day]++;
  }
}

const week = [
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0],
];
randomizeList(week, 300);
console.table(week);
