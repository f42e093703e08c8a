- reason: Passing an equal number leaves each group just as sorted.
  changes:
    - from: while (j >= gap && a[j - gap] > key) {
      to: while (j >= gap && a[j - gap] >= key) {
- reason: >-
    Halving from another first gap still comes down to 1. A gap as long as the array does nothing.
  changes:
    - from: let gap = Math.floor(a.length / 2);
      to: let gap = Math.ceil(a.length / 2);
    - from: let gap = Math.floor(a.length / 2);
      to: let gap = Math.floor(a.length * 2);
    - from: let gap = Math.floor(a.length / 2);
      to: let gap = Math.floor(a.length / 1);
    - from: int gap = n / 2;
      to: int gap = n * 2;
    - from: int gap = n / 2;
      to: int gap = n / 1;
