function mergeSort(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): void {
  if (lo >= hi) return;
  const mid = Math.floor((lo + hi) / 2);
  mergeSort(a, lo, mid);
  mergeSort(a, mid + 1, hi);

  const merged: number[] = [];
  let i = lo;
  let j = mid + 1;
  while (i <= mid || j <= hi) {
    if (j > hi || (i <= mid && a[i] <= a[j])) {
      merged.push(a[i]);
      i++;
    } else {
      merged.push(a[j]);
      j++;
    }
  }
  for (let k = lo; k < merged.length; k++) {
    a[k] = merged[k];
  }
}
