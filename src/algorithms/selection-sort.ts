export function selectionSort(a: number[]): void {
  for (let i = 0; i < a.length - 1; i++) {
    // Find where the smallest remaining value is.
    let min = i;
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] < a[min]) {
        min = j;
      }
    }
    if (min !== i) {
      [a[i], a[min]] = [a[min], a[i]];
    }
  }
}
