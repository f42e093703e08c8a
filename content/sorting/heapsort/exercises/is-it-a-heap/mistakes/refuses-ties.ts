function isHeap(a: number[]): boolean {
  for (let i = 0; i < a.length; i++) {
    const left = 2 * i + 1;
    const right = 2 * i + 2;
    if (left < a.length && a[left] >= a[i]) return false;
    if (right < a.length && a[right] >= a[i]) return false;
  }
  return true;
}
