function bubbleSort(a: number[]): void {
  const n = a.length;
  for (let pass = 1; pass < n; pass++) {
    for (let i = 0; i < n - pass - 1; i++) {
      if (a[i] > a[i + 1]) {
        const held = a[i];
        a[i] = a[i + 1];
        a[i + 1] = held;
      }
    }
  }
}
