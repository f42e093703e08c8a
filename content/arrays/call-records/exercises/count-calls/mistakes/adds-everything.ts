function countCalls(
  record: number[][],
  day: number,
): number {
  let total = 0;
  for (let row = 0; row < record.length; row++) {
    for (day = 0; day < 7; day++) {
      total = total + record[row][day];
    }
  }
  return total;
}
