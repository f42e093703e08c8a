// #region count
export function copiesAdding(
  extra: number,
  pushes: number,
) {
  let capacity = 1;
  let copies = 0;
  while (capacity < pushes) {
    copies += capacity; // it is full, so copy them all
    capacity += extra;
  }
  return copies;
}
// #endregion
