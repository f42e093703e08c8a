- reason: Some code is always possible, so the first turn raises it to at least 1.
  changes:
    - from: int largest = 0;
      to: int largest = 1;
    - from: int largest = 0;
      to: int largest = -1;
