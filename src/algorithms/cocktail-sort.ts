export function cocktailSort(a: number[]): void {
  let lo = 0;
  let hi = a.length - 1;
  while (lo < hi) {
    let swapped = false;
    // Carry the largest value to the right...
    for (let i = lo; i < hi; i++) {
      if (a[i] > a[i + 1]) {
        [a[i], a[i + 1]] = [a[i + 1], a[i]];
        swapped = true;
      }
    }
    if (!swapped) return;
    hi--;

    swapped = false;
    // ...then the smallest to the left.
    for (let i = hi; i > lo; i--) {
      if (a[i - 1] > a[i]) {
        [a[i - 1], a[i]] = [a[i], a[i - 1]];
        swapped = true;
      }
    }
    if (!swapped) return;
    lo++;
  }
}
