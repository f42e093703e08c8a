- reason: Comparing the first value with itself changes nothing.
  changes:
    - from: for (let i = 1; i < values.length; i++) {
      to: for (let i = 0; i < values.length; i++) {
    - from: for (int i = 1; i < n; i++) {
      to: for (int i = 0; i < n; i++) {
- reason: Past the end is `undefined`, which is greater than no number, so the result is the same.
  changes:
    - from: for (let i = 1; i < values.length; i++) {
      to: for (let i = 1; i <= values.length; i++) {
- reason: Of two equal values, either is the largest.
  changes:
    - from: if (values[i] > best) {
      to: if (values[i] >= best) {
