- reason: The first element is not larger than itself.
  changes:
    - from: for (int i = 1; i < n; i++) {
      to: for (int i = 0; i < n; i++) {
