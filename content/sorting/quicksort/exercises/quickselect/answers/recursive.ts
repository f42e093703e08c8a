function select(
  a: number[],
  k: number,
  lo = 0,
  hi = a.length - 1,
): number {
  const p = partition(a, lo, hi);
  if (k < p) return select(a, k, lo, p - 1);
  if (k > p) return select(a, k, p + 1, hi);
  return a[p];
}

// Returns where the pivot ends up.
function partition(
  a: number[],
  lo: number,
  hi: number,
): number {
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
