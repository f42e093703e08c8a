- reason: A spare slot at the end is never used, and is freed with the rest.
  changes:
    - from: int* bigger = new int[n + 1];
      to: int* bigger = new int[n + 2];
