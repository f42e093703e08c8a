function lastMatch(a: number[], target: number): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] === target) return mid;
    if (a[mid] > target) {
      hi = mid - 1;
    } else {
      lo = mid + 1;
    }
  }
  if (lo === hi && a[lo] === target) {
    return lo;
  }
  return -1;
}
