function isHeap(a: number[]): boolean {
  for (let i = 1; i < a.length; i++) {
    if (a[i] > a[0]) return false;
  }
  return true;
}
