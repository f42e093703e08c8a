- reason: The extra pass has no pairs to visit.
  changes:
    - from: for (let pass = 1; pass < n; pass++) {
      to: for (let pass = 1; pass <= n; pass++) {
    - from: for (int pass = 1; pass < n; pass++) {
      to: for (int pass = 1; pass <= n; pass++) {
- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so the same
    pairs are swapped, and the first pass with no swap is still the last.
  changes:
    - from: for (let pass = 1; pass < n; pass++) {
      to: for (let pass = 0; pass < n; pass++) {
    - from: for (let pass = 1; pass < n; pass++) {
      to: for (let pass = 1; pass < n; pass--) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = -1; i < n - pass; i++) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = 0; i <= n - pass; i++) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = 0; i < n + pass; i++) {
