export function shellSort(a: number[]): void {
  let gap = Math.floor(a.length / 2);
  while (gap > 0) {
    // Insertion sort, on values that are gap apart.
    for (let i = gap; i < a.length; i++) {
      const key = a[i];
      let j = i;
      while (j >= gap && a[j - gap] > key) {
        a[j] = a[j - gap];
        j -= gap;
      }
      a[j] = key;
    }
    gap = Math.floor(gap / 2);
  }
}
