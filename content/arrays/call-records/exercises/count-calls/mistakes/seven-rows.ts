function countCalls(
  record: number[][],
  day: number,
): number {
  let total = 0;
  for (let row = 0; row < 7; row++) {
    total = total + record[row][day];
  }
  return total;
}
