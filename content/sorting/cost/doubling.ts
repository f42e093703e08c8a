// #region count
let comparisons = 0;

function isLess(x: number, y: number): boolean {
  comparisons++;
  return x < y;
}

function insertionSort(a: number[]): void {
  for (let i = 1; i < a.length; i++) {
    const key = a[i];
    let j = i;
    while (j > 0 && isLess(key, a[j - 1])) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = key;
  }
}

for (let n = 10; n <= 80; n *= 2) {
  const a: number[] = [];
  for (let v = n; v > 0; v--) a.push(v);
  comparisons = 0;
  insertionSort(a);
  console.log(n + " values: " + comparisons);
}
// #endregion
