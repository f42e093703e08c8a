// #region total
export function weekTotal(record: number[][]): number {
  let total = 0;
  for (let row = 0; row < record.length; row++) {
    for (let day = 0; day < 7; day++) {
      total = total + record[row][day];
    }
  }
  return total;
}
// #endregion
