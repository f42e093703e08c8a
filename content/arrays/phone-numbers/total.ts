// #region total
export function totalMinutes(minutes: number[]): number {
  let total = 0;
  for (let i = 0; i < minutes.length; i++) {
    total = total + minutes[i];
  }
  return total;
}
// #endregion
