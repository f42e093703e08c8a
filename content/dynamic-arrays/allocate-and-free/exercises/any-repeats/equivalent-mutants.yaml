- reason: A spare slot at the end is never used, and is freed with the rest.
  changes:
    - from: const seen = alloc<boolean>(sides + 1);
      to: const seen = alloc<boolean>(sides + 2);
    - from: bool* seen = new bool[sides + 1];
      to: bool* seen = new bool[sides + 2];
- reason: The block has a slot 0, and clearing it does no harm.
  changes:
    - from: for (let face = 1; face <= sides; face++) {
      to: for (let face = 0; face <= sides; face++) {
    - from: for (int face = 1; face <= sides; face++) {
      to: for (int face = 0; face <= sides; face++) {
