export function binaryInsertionSort(a: number[]): void {
  for (let i = 1; i < a.length; i++) {
    const key = a[i];
    // Find the first value larger than the key.
    let lo = 0;
    let hi = i;
    while (lo < hi) {
      const mid = Math.floor((lo + hi) / 2);
      if (a[mid] > key) {
        hi = mid;
      } else {
        lo = mid + 1;
      }
    }
    for (let j = i; j > lo; j--) {
      a[j] = a[j - 1];
    }
    a[lo] = key;
  }
}
