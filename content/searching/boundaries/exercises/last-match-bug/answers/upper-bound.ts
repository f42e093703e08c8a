function lastMatch(a: number[], target: number): number {
  let lo = 0;
  let hi = a.length;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] > target) hi = mid;
    else lo = mid + 1;
  }
  return a[lo - 1] === target ? lo - 1 : -1;
}
