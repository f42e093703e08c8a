- reason: Comparing a score with itself changes nothing, and the budget allows it.
  changes:
    - from: for (let j = i + 1; j < a.length; j++) {
      to: for (let j = i + 0; j < a.length; j++) {
    - from: for (int j = i + 1; j < n; j++) {
      to: for (int j = i + 0; j < n; j++) {
- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so the same
    score is chosen.
  changes:
    - from: for (let j = i + 1; j < a.length; j++) {
      to: for (let j = i + 1; j <= a.length; j++) {
- reason: Of two equal scores, either may be chosen.
  changes:
    - from: if (a[j] > a[max]) {
      to: if (a[j] >= a[max]) {
