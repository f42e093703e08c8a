function lastMatch(a: number[], target: number): number {
  let best = -1;
  let lo = 0;
  let hi = a.length - 1;
  while (lo <= hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (a[mid] === target) best = mid;
    if (a[mid] > target) hi = mid - 1;
    else lo = mid + 1;
  }
  return best;
}
