// #region total
function total(values: number[]): number {
  let sum = 0;
  for (const value of values) {
    sum += value;
  }
  return sum;
}
// #endregion

// #region main
console.log(total([3, 4, 5]));
// #endregion
