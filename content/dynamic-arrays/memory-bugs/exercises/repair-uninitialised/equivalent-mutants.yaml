- reason: A spare slot at the end is never used, and is freed with the rest.
  changes:
    - from: const totals = alloc<number>(costs.length + 1);
      to: const totals = alloc<number>(costs.length + 2);
    - from: int* totals = new int[n + 1];
      to: int* totals = new int[n + 2];
