int main() {
  // #region main
  int* row = new int[1];
  row[0] = 1;
  for (int n = 2; n <= 3; n++) {
    row = new int[n];
    row[0] = n;
  }
  delete[] row;
  // #endregion
}
