- reason: If only the last value of the right half is left, it is in its place already.
  changes:
    - from: while (i <= mid || j <= hi) {
      to: while (i <= mid || j < hi) {
- reason: Of two equal numbers, either may go first. The task does not ask for a stable sort.
  changes:
    - from: if (j > hi || (i <= mid && a[i] <= a[j])) {
      to: if (j > hi || (i <= mid && a[i] < a[j])) {
