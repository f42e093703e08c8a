- reason: The extra pass swaps the first value with itself.
  changes:
    - from: for (let last = a.length - 1; last > 0; last--) {
      to: for (let last = a.length - 1; last >= 0; last--) {
    - from: for (let last = a.length - 1; last > 0; last--) {
      to: for (let last = a.length - 1; last > -1; last--) {
    - from: for (int last = n - 1; last > 0; last--) {
      to: for (int last = n - 1; last >= 0; last--) {
    - from: for (int last = n - 1; last > 0; last--) {
      to: for (int last = n - 1; last > -1; last--) {
- reason: >-
    `max` began at `last`, so `a[last]` cannot beat it.
  changes:
    - from: for (let j = 0; j < last; j++) {
      to: for (let j = 0; j <= last; j++) {
    - from: for (int j = 0; j < last; j++) {
      to: for (int j = 0; j <= last; j++) {
- reason: Of two equal values, either is the largest.
  changes:
    - from: if (a[j] > a[max]) {
      to: if (a[j] >= a[max]) {
