export function bubbleSort(a: number[]): void {
  const n = a.length;
  for (let pass = 1; pass < n; pass++) {
    let swapped = false;
    // #say if false: The largest value left, {a[n - pass]}, has reached index {n - pass}, so this
    // #say if false: pass ends.
    for (let i = 0; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        [a[i], a[i + 1]] = [a[i + 1], a[i]];
        swapped = true;
      }
    }
    // No swaps: everything is already in order.
    // #say if true: That pass swapped nothing, so every pair is in order: the sort can stop.
    // #say if false: That pass swapped something, so the array may not be in order yet.
    if (!swapped) return;
  }
}
