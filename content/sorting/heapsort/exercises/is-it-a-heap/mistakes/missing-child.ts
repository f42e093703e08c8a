function isHeap(a: number[]): boolean {
  for (let i = 0; 2 * i + 1 < a.length; i++) {
    const left = a[2 * i + 1];
    const right = a[2 * i + 2];
    if (!(a[i] >= left && a[i] >= right)) return false;
  }
  return true;
}
