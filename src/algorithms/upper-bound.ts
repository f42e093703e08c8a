// Returns the first index whose value is greater than
// target, or n. The first n values must be sorted.
// If less is given, it says which value comes first.
export function upperBound<T>(
  a: ArrayLike<T>,
  target: T,
  n = a.length,
  less?: (x: T, y: T) => boolean,
): number {
  let lo = 0;
  let hi = n;
  // #say if false: `lo` and `hi` have met at {lo}, so that is the upper bound.
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (less ? less(target, a[mid]) : a[mid] > target) {
      hi = mid;
    } else {
      // #say {a[mid]} is not too large, so the answer is more than {mid}: `lo` moves to {lo}.
      lo = mid + 1;
    }
  }
  return lo;
}
