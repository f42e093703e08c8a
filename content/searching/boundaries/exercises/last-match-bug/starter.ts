function lastMatch(a: number[], target: number): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] > target) {
      hi = mid - 1;
    } else {
      // This could be the last match, so keep it.
      lo = mid;
    }
  }
  if (lo === hi && a[lo] === target) {
    return lo;
  }
  return -1;
}

console.log(lastMatch([2, 4, 4, 6, 7], 4));
