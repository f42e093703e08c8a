function lastMatch(a: number[], target: number): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo + 1 < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] > target) {
      hi = mid - 1;
    } else {
      lo = mid;
    }
  }
  if (lo === hi && a[lo] === target) {
    return lo;
  }
  return -1;
}
