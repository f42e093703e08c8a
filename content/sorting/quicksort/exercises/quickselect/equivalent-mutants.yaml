- reason: Partitioning the last value finds it at `k`.
  changes:
    - from: while (lo < hi) {
      to: while (lo <= hi) {
- reason: >-
    Once `a[k]` is in place no later partition touches it, and the extra work is within the budget.
  changes:
    - from: if (p === k) return a[p];
      to: ""
    - from: if (p === k) return a[p];
      to: if (p === k) {}
- reason: The case of `p === k` has returned already.
  changes:
    - from: if (p < k) {
      to: if (p <= k) {
- reason: A value equal to the pivot may go on either side.
  changes:
    - from: if (a[j] < pivot) {
      to: if (a[j] <= pivot) {
