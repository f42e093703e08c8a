- reason: A spare slot at the end of a row is never used, and is freed with the rest.
  changes:
    - from: let row = alloc<number>(1);
      to: let row = alloc<number>(2);
    - from: const next = alloc<number>(r + 1);
      to: const next = alloc<number>(r + 2);
    - from: int* row = new int[1];
      to: int* row = new int[2];
    - from: int* next = new int[r + 1];
      to: int* next = new int[r + 2];
- reason: The extra turn makes the top row again, and frees the first copy of it.
  changes:
    - from: for (let r = 1; r <= n; r++) {
      to: for (let r = 0; r <= n; r++) {
    - from: for (int r = 1; r <= n; r++) {
      to: for (int r = 0; r <= n; r++) {
