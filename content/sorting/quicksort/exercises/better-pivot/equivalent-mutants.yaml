- reason: Partitioning one value changes nothing.
  changes:
    - from: if (lo >= hi) return;
      to: if (lo > hi) return;
- reason: >-
    The pivot is the largest of its side and is put back there. The range still shrinks, within the
    budget.
  changes:
    - from: quickSort(a, lo, p - 1);
      to: quickSort(a, lo, p - 0);
- reason: Either middle value is a good pivot.
  changes:
    - from: const mid = Math.floor((lo + hi) / 2);
      to: const mid = Math.ceil((lo + hi) / 2);
- reason: The pivot is not less than itself.
  changes:
    - from: for (let j = lo; j < hi; j++) {
      to: for (let j = lo; j <= hi; j++) {
    - from: for (int j = lo; j < hi; j++) {
      to: for (int j = lo; j <= hi; j++) {
- reason: A value equal to the pivot may go on either side.
  changes:
    - from: if (a[j] < pivot) {
      to: if (a[j] <= pivot) {
