function jumpSearch(a: number[], target: number): number {
  const n = a.length;
  const jump = Math.max(1, Math.floor(Math.sqrt(n)));
  for (let lo = 0; lo + jump <= n; lo += jump) {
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

const values = [2, 5, 8, 12, 16, 23, 31, 38, 44];
console.log(jumpSearch(values, 38));
