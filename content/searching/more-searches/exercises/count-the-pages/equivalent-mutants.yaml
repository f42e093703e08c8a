- reason: Another first guess, or faster growth, finds a missing page within the budget too.
  changes:
    - from: let hi = 1;
      to: let hi = 2;
    - from: int hi = 1;
      to: int hi = 2;
    - from: hi *= 2;
      to: hi *= 3;
- reason: Halving from 0 takes about one more call, which is within the budget.
  changes:
    - from: lo = hi;
      to: ""
- reason: Either middle page lies strictly between `lo` and `hi`.
  changes:
    - from: const mid = Math.floor((lo + hi) / 2);
      to: const mid = Math.ceil((lo + hi) / 2);
- reason: >-
    `testSite` only tries the answer out. `countPages` is unchanged.
  changes:
    - from: return page >= 1 && page <= 37;
      to: ""
    - from: return page >= 1 && page <= 37;
      to: return page > 1 && page <= 37;
    - from: return page >= 1 && page <= 37;
      to: return page <= 1 && page <= 37;
    - from: return page >= 1 && page <= 37;
      to: return page >= 2 && page <= 37;
    - from: return page >= 1 && page <= 37;
      to: return page >= 0 && page <= 37;
    - from: return page >= 1 && page <= 37;
      to: return page >= 1 && page < 37;
    - from: return page >= 1 && page <= 37;
      to: return page >= 1 && page >= 37;
    - from: return page >= 1 && page <= 37;
      to: return page >= 1 && page <= 38;
    - from: return page >= 1 && page <= 37;
      to: return page >= 1 && page <= 36;
