- reason: Rising past an equal parent leaves a heap too, along the same path.
  changes:
    - from: if (heap[parent] >= heap[i]) return;
      to: if (heap[parent] > heap[i]) return;
- reason: At the root, `-1 / 2` is 0 in C++, so the value is compared with itself and stops.
  changes:
    - from: while (i > 0) {
      to: while (i >= 0) {
    - from: while (i > 0) {
      to: while (i > -1) {
