- reason: A `lo` of -1 stands for no match so far. `mid` rounds up, so no probe lands there.
  changes:
    - from: let lo = 0;
      to: let lo = -1;
- reason: While `lo` is below `hi`, this middle too is above `lo` and at most `hi`.
  changes:
    - from: int mid = (lo + hi + 1) / 2;
      to: int mid = (lo + hi + 2) / 2;
