function isHeap(a: number[]): boolean {
  for (let i = 1; i < a.length; i++) {
    if (a[i] > a[Math.floor((i - 1) / 2)]) return false;
  }
  return true;
}
