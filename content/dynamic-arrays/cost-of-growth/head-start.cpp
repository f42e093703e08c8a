// #region count
int copiesFrom(int capacity) {
  int* data = new int[capacity];
  int copies = 0;
  for (int size = 0; size < 100; size++) {
    if (size == capacity) {
      capacity *= 2;
      int* bigger = new int[capacity];
      for (int i = 0; i < size; i++) {
        bigger[i] = data[i];
        copies++;
      }
      delete[] data;
      data = bigger;
    }
    data[size] = size;
  }
  delete[] data;
  return copies;
}
// #endregion
