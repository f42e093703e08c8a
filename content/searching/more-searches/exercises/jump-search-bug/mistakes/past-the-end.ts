function jumpSearch(a: number[], target: number): number {
  const n = a.length;
  const jump = Math.max(1, Math.floor(Math.sqrt(n)));
  for (let lo = 0; lo < n; lo += jump) {
    const hi = lo + jump - 1;
    if (a[hi] >= target) {
      for (let i = lo; i <= hi; i++) {
        if (a[i] === target) {
          return i;
        }
      }
      return -1;
    }
  }
  return -1;
}
