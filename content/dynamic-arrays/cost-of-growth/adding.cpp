// #region count
int copiesAdding(int extra, int pushes) {
  int capacity = 1;
  int copies = 0;
  while (capacity < pushes) {
    copies += capacity; // it is full, so copy them all
    capacity += extra;
  }
  return copies;
}
// #endregion
