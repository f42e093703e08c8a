// Returns the first index of target, or -1.
export function linearSearch(
  a: number[],
  target: number,
): number {
  for (let i = 0; i < a.length; i++) {
    if (a[i] === target) {
      return i;
    }
  }
  return -1;
}
