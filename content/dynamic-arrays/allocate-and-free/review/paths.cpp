void work(int n) {
  int* row = new int[1];
  if (n < 4) {
    return;
  }
  if (n > 6) {
    row = new int[n];
  }
  delete[] row;
}
