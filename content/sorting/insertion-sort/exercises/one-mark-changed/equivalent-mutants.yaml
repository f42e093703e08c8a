- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so the mark
    stops at the end all the same.
  changes:
    - from: while (j > 0 && a[j - 1] > key) {
      to: while (j >= 0 && a[j - 1] > key) {
    - from: while (j > 0 && a[j - 1] > key) {
      to: while (j > -1 && a[j - 1] > key) {
    - from: while (j < a.length - 1 && a[j + 1] < key) {
      to: while (j <= a.length - 1 && a[j + 1] < key) {
    - from: while (j < a.length - 1 && a[j + 1] < key) {
      to: while (j < a.length + 1 && a[j + 1] < key) {
    - from: while (j < a.length - 1 && a[j + 1] < key) {
      to: while (j < a.length - 0 && a[j + 1] < key) {
