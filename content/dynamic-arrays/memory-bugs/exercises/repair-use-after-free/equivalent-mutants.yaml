- reason: A spare slot at the end is never used, and is freed with the rest.
  changes:
    - from: const distance = alloc<number>(3);
      to: const distance = alloc<number>(4);
    - from: int* distance = new int[3];
      to: int* distance = new int[4];
- reason: In a dead heat both blocks give the same distance.
  changes:
    - from: "const ahead = ann[2] > ben[2] ? ann : ben;"
      to: "const ahead = ann[2] >= ben[2] ? ann : ben;"
    - from: "int* ahead = ann[2] > ben[2] ? ann : ben;"
      to: "int* ahead = ann[2] >= ben[2] ? ann : ben;"
