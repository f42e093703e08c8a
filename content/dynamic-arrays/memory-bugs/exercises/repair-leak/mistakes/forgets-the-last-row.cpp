int choose(int n, int k) {
  int* row = new int[1];
  row[0] = 1;
  for (int r = 1; r <= n; r++) {
    int* next = new int[r + 1];
    next[0] = 1;
    next[r] = 1;
    for (int i = 1; i < r; i++) {
      next[i] = row[i - 1] + row[i];
    }
    delete[] row;
    row = next;
  }
  return row[k];
}
