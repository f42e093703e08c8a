- reason: Only the sign of the result matters.
  changes:
    - from: if (x.name < y.name) return -1;
      to: if (x.name < y.name) return -2;
    - from: if (x.name > y.name) return 1;
      to: if (x.name > y.name) return 2;
