import type { Block } from "stepbook";

// Sorts a[lo..hi].
// If less is given, it says which value comes first.
export function mergeSort<T>(
  a: Block<T>,
  lo = 0,
  hi = a.length - 1,
  less?: (x: T, y: T) => boolean,
): void {
  // #say if true: One value, or none, is in order already: this is the base case.
  // #say if false: Indexes {lo} to {hi} hold more than one value, so there is work to do.
  if (lo >= hi) return;
  const mid = Math.floor((lo + hi) / 2);
  // #say First a new call sorts the left half, from index {lo} to {mid}.
  mergeSort(a, lo, mid, less);
  // #say Now a new call sorts the right half, from index {mid + 1} to {hi}.
  mergeSort(a, mid + 1, hi, less);

  // Merge the two sorted halves. Ties go to the left.
  // #say Both halves are in order, so they can be merged into an empty buffer.
  const merged: T[] = [];
  let i = lo;
  let j = mid + 1;
  // #say if true: Both halves have values left. The next two are {a[i]} and {a[j]}.
  // #say if false: One half has run out, so the rest of the other needs no comparing.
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
