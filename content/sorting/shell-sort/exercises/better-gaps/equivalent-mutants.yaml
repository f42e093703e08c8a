- reason: >-
    Outside the array is `undefined`, which is neither greater nor less than a number, so the key
    stops at the front all the same.
  changes:
    - from: while (j >= gap && a[j - gap] > key) {
      to: while (j >= gap - 1 && a[j - gap] > key) {
- reason: Passing an equal number leaves each group just as sorted.
  changes:
    - from: while (j >= gap && a[j - gap] > key) {
      to: while (j >= gap && a[j - gap] >= key) {
- reason: The gaps still come down to 1 and meet the budget. The task allows any such list.
  changes:
    - from: let gap = 1;
      to: let gap = 0;
    - from: while (3 * gap + 1 < a.length) {
      to: while (4 * gap + 1 < a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (2 * gap + 1 < a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (3 * gap - 1 < a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (3 * gap + 2 < a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (3 * gap + 0 < a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (3 * gap + 1 <= a.length) {
    - from: while (3 * gap + 1 < a.length) {
      to: while (3 * gap + 1 < a.length - 1) {
    - from: gap = 3 * gap + 1;
      to: gap = 3 * gap + 2;
    - from: gap = 3 * gap + 1;
      to: gap = 3 * gap + 0;
    - from: gap = Math.floor(gap / 3);
      to: gap = Math.floor(gap / 2);
    - from: int gap = 1;
      to: int gap = 0;
    - from: while (3 * gap + 1 < n) {
      to: while (4 * gap + 1 < n) {
    - from: while (3 * gap + 1 < n) {
      to: while (2 * gap + 1 < n) {
    - from: while (3 * gap + 1 < n) {
      to: while (3 * gap - 1 < n) {
    - from: while (3 * gap + 1 < n) {
      to: while (3 * gap + 2 < n) {
    - from: while (3 * gap + 1 < n) {
      to: while (3 * gap + 0 < n) {
    - from: while (3 * gap + 1 < n) {
      to: while (3 * gap + 1 <= n) {
    - from: while (3 * gap + 1 < n) {
      to: while (3 * gap + 1 < n - 1) {
    - from: gap = gap / 3;
      to: gap = gap / 2;
