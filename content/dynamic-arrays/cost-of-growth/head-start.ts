import { alloc, free } from "stepbook";

// #region count
function copiesFrom(capacity: number): number {
  let data = alloc<number>(capacity);
  let copies = 0;
  for (let size = 0; size < 100; size++) {
    if (size === capacity) {
      capacity *= 2;
      const bigger = alloc<number>(capacity);
      for (let i = 0; i < size; i++) {
        bigger[i] = data[i];
        copies++;
      }
      free(data);
      data = bigger;
    }
    data[size] = size;
  }
  free(data);
  return copies;
}
// #endregion

console.log(copiesFrom(1), copiesFrom(100));
