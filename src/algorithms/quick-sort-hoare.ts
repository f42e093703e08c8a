export function quickSortHoare(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): void {
  if (lo >= hi) return;
  const pivot = a[Math.floor((lo + hi) / 2)];
  let i = lo;
  let j = hi;
  // Close in from both ends until i and j cross.
  while (i <= j) {
    while (a[i] < pivot) i++;
    while (a[j] > pivot) j--;
    if (i <= j) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
      j--;
    }
  }
  quickSortHoare(a, lo, j);
  quickSortHoare(a, i, hi);
}
