export function mergeSortBottomUp(a: number[]): void {
  const n = a.length;
  for (let width = 1; width < n; width *= 2) {
    for (let lo = 0; lo + width < n; lo += 2 * width) {
      const mid = lo + width - 1;
      const hi = Math.min(mid + width, n - 1);
      merge(a, lo, mid, hi);
    }
  }
}

// Merges a[lo..mid] with a[mid + 1..hi].
function merge(
  a: number[],
  lo = 0,
  mid = Math.floor((a.length - 1) / 2),
  hi = a.length - 1,
): void {
  const merged: number[] = [];
  let i = lo;
  let j = mid + 1;
  // #say if true: Both halves have values left. The next two are {a[i]} and {a[j]}.
  // #say if false: One half has run out, so the rest of the other needs no comparing.
  while (i <= mid && j <= hi) {
    if (a[j] < a[i]) {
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
