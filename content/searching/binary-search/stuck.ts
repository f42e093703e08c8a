function binarySearch(
  a: number[],
  target: number,
): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo <= hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] === target) {
      return mid;
    } else if (a[mid] < target) {
      lo = mid;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}
