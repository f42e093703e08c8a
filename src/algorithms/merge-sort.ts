import type { Block } from "stepbook";

// Sorts a[lo..hi].
// If less is given, it says which value comes first.
export function mergeSort<T>(
  a: Block<T>,
  lo = 0,
  hi = a.length - 1,
  less?: (x: T, y: T) => boolean,
): void {
  if (lo >= hi) return;
  const mid = Math.floor((lo + hi) / 2);
  mergeSort(a, lo, mid, less);
  mergeSort(a, mid + 1, hi, less);

  // Merge the two sorted halves. Ties go to the left.
  const merged: T[] = [];
  let i = lo;
  let j = mid + 1;
  while (i <= mid && j <= hi) {
    if (less ? less(a[j], a[i]) : a[j] < a[i]) {
      merged.push(a[j]);
      j++;
    } else {
      merged.push(a[i]);
      i++;
    }
  }
  for (; i <= mid; i++) merged.push(a[i]);
  for (; j <= hi; j++) merged.push(a[j]);
  for (let k = 0; k < merged.length; k++) {
    a[lo + k] = merged[k];
  }
}
