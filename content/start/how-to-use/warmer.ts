// #region count
export function warmerDays(temps: number[]): number {
  let count = 0;
  for (let day = 1; day < temps.length; day++) {
    if (temps[day] > temps[day - 1]) {
      count++;
    }
  }
  return count;
}
// #endregion
