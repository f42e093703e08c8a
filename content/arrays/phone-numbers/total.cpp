// #region total
int totalMinutes(const int minutes[], int length) {
  int total = 0;
  for (int i = 0; i < length; i++) {
    total = total + minutes[i];
  }
  return total;
}
// #endregion
