function select(a: number[], k: number): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo < hi) {
    const p = partition(a, lo, hi);
    if (p === k) return a[p];
    if (p < k) {
      lo = p + 1;
    } else {
      hi = p;
    }
  }
  return a[k];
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
