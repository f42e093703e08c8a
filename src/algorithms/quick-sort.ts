export function quickSort(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): void {
  // #say if true: One value, or none, is in order already: this is the base case.
  // #say if false: Indexes {lo} to {hi} hold more than one value, so there is work to do.
  if (lo >= hi) return;
  const p = partition(a, lo, hi);
  // #say The pivot, {a[p]}, is in its place. A new call sorts the values to its left.
  quickSort(a, lo, p - 1);
  // #say Now a new call sorts the values to the right of the pivot, {a[p]}.
  quickSort(a, p + 1, hi);
}

// Lomuto's partition. Returns the pivot's final index.
export function partition(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): number {
  // #say The last value, {pivot}, is taken as the pivot.
  const pivot = a[hi];
  // Everything from lo up to i - 1 is below the pivot.
  let i = lo;
  for (let j = lo; j < hi; j++) {
    // #say if false: {a[j]} is not below the pivot, {pivot}, so it stays on the right.
    if (a[j] < pivot) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
    }
  }
  // #say The smaller values are all before index {i}, so that is the final place of {pivot}.
  [a[i], a[hi]] = [a[hi], a[i]];
  return i;
}
