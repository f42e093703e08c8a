// Returns the first index whose value is greater than
// target, or n. The first n values must be sorted by <,
// or by less if it is given.
export function upperBound<T>(
  a: ArrayLike<T>,
  target: T,
  n = a.length,
  less?: (x: T, y: T) => boolean,
): number {
  let lo = 0;
  let hi = n;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    const tooLarge = less
      ? less(target, a[mid])
      : target < a[mid];
    if (tooLarge) {
      hi = mid;
    } else {
      lo = mid + 1;
    }
  }
  return lo;
}
