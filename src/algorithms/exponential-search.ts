// Returns an index of target, or -1. a must be sorted.
export function exponentialSearch(
  a: number[],
  target: number,
): number {
  // Double the reach until it gets to the target...
  let lo = 0;
  let reach = 1;
  while (reach < a.length && a[reach] < target) {
    lo = reach + 1;
    reach *= 2;
  }
  // ...then binary search the last part.
  let hi = Math.min(reach, a.length - 1);
  while (lo <= hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] === target) {
      return mid;
    } else if (a[mid] < target) {
      lo = mid + 1;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}
