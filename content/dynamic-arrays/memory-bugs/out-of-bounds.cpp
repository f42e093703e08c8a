int main() {
  // #region main
  const int n = 3;
  int* tens = new int[n];
  for (int i = 0; i <= n; i++) {
    tens[i] = 10 * i;
  }
  delete[] tens;
  // #endregion
}
