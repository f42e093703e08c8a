function quickSort(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): void {
  if (lo >= hi) return;
  const p = partition(a, lo, hi);
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi);
}

// Returns where the pivot ends up.
function partition(
  a: number[],
  lo: number,
  hi: number,
): number {
  [a[lo], a[hi]] = [a[hi], a[lo]];
  const pivot = a[hi];
  let i = lo;
  for (let j = lo; j < hi; j++) {
    if (a[j] < pivot) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
    }
  }
  [a[i], a[hi]] = [a[hi], a[i]];
  return i;
}
