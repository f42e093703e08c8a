- reason: Neither the last value nor the place after it has children.
  changes:
    - from: for (let i = 0; i < a.length; i++) {
      to: for (let i = 0; i <= a.length; i++) {
    - from: for (let i = 0; i < a.length; i++) {
      to: for (let i = 0; i < a.length - 1; i++) {
    - from: for (int i = 0; i < n; i++) {
      to: for (int i = 0; i <= n; i++) {
    - from: for (int i = 0; i < n; i++) {
      to: for (int i = 0; i < n - 1; i++) {
- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so no more
    faults are found.
  changes:
    - from: for (let i = 0; i < a.length; i++) {
      to: for (let i = -1; i < a.length; i++) {
    - from: if (left < a.length && a[left] > a[i]) return false;
      to: if (left <= a.length && a[left] > a[i]) return false;
    - from: if (right < a.length && a[right] > a[i]) return false;
      to: if (right <= a.length && a[right] > a[i]) return false;
