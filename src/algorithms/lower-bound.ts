// Returns the first index whose value is not less than
// target, or n. The first n values must be sorted.
// If less is given, it says which value comes first.
export function lowerBound<T>(
  a: ArrayLike<T>,
  target: T,
  n = a.length,
  less?: (x: T, y: T) => boolean,
): number {
  let lo = 0;
  let hi = n;
  // #say if false: `lo` and `hi` have met at {lo}, so that is the lower bound.
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (less ? less(a[mid], target) : a[mid] < target) {
      lo = mid + 1;
    } else {
      // #say {a[mid]} is not too small, so the answer is {mid} or less: `hi` moves to {hi}.
      hi = mid;
    }
  }
  return lo;
}
