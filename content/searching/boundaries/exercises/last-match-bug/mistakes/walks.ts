function lastMatch(a: number[], target: number): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo <= hi) {
    let mid = Math.floor((lo + hi) / 2);
    if (a[mid] === target) {
      while (a[mid + 1] === target) mid++;
      return mid;
    }
    if (a[mid] > target) hi = mid - 1;
    else lo = mid + 1;
  }
  return -1;
}
