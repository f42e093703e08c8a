// Returns an index of target, or -1. a must be sorted.
export function binarySearch(
  a: number[],
  target: number,
): number {
  let lo = 0;
  let hi = a.length - 1;
  // #say if false: `lo` = {lo} has passed `hi` = {hi}, so there is nowhere left to look.
  while (lo <= hi) {
    // #say Halfway from index {lo} to {hi}, rounded down, is {mid}: `mid` goes there.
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
