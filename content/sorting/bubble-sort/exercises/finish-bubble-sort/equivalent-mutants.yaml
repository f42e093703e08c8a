- reason: The extra pass has no pairs to visit.
  changes:
    - from: for (let pass = 1; pass < n; pass++) {
      to: for (let pass = 1; pass <= n; pass++) {
    - from: for (int pass = 1; pass < n; pass++) {
      to: for (int pass = 1; pass <= n; pass++) {
- reason: Swapping equal numbers changes nothing, and this task sets no budget.
  changes:
    - from: if (a[i] > a[i + 1]) {
      to: if (a[i] >= a[i + 1]) {
- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so the same
    pairs are swapped.
  changes:
    - from: for (let pass = 1; pass < n; pass++) {
      to: for (let pass = 0; pass < n; pass++) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = -1; i < n - pass; i++) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = 0; i <= n - pass; i++) {
    - from: for (let i = 0; i < n - pass; i++) {
      to: for (let i = 0; i < n + pass; i++) {
