function linearSearch(
  a: number[],
  target: number,
): number {
  for (let i = 0; i < a.length; i++) {
    if (a[i] === target) {
      return i;
    } else {
      return -1;
    }
  }
  return -1;
}
