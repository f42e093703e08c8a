export function combSort(a: number[]): void {
  let gap = a.length;
  let swapped = false;
  while (gap > 1 || swapped) {
    // At a gap of 1, this is bubble sort.
    gap = Math.max(1, Math.floor(gap / 1.3));
    swapped = false;
    for (let i = 0; i + gap < a.length; i++) {
      const j = i + gap;
      if (a[i] > a[j]) {
        [a[i], a[j]] = [a[j], a[i]];
        swapped = true;
      }
    }
  }
}
