function jumpSearch(a: number[], target: number): number {
  const n = a.length;
  const jump = Math.ceil(Math.sqrt(n));
  let lo = 0;
  while (lo + jump < n && a[lo + jump] <= target)
    lo += jump;
  for (let i = lo; i < n && i < lo + jump; i++) {
    if (a[i] === target) return i;
  }
  return -1;
}
