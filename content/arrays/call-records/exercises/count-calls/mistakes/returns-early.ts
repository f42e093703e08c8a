function countCalls(
  record: number[][],
  day: number,
): number {
  let total = 0;
  for (let row = 0; row < record.length; row++) {
    total = total + record[row][day];
    return total;
  }
  return total;
}
