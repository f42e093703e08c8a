// Returns the first index of target, or -1.
// a must be sorted.
export function jumpSearch(
  a: number[],
  target: number,
): number {
  const n = a.length;
  const jump = Math.floor(Math.sqrt(n));
  // Jump over whole blocks that end below the target.
  let lo = 0;
  while (lo + jump < n && a[lo + jump - 1] < target) {
    lo += jump;
  }
  const hi = Math.min(lo + jump, n) - 1;
  for (let i = lo; i <= hi; i++) {
    if (a[i] === target) {
      return i;
    }
  }
  return -1;
}
