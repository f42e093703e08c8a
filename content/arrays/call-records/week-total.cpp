// #region total
const int DAYS = 7;

int weekTotal(const int record[][DAYS], int rows) {
  int total = 0;
  for (int row = 0; row < rows; row++) {
    for (int day = 0; day < DAYS; day++) {
      total = total + record[row][day];
    }
  }
  return total;
}
// #endregion
