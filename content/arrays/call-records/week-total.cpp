#include <iostream>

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

int main() {
  int record[2][DAYS] = {
      {3, 1, 4, 0, 2, 0, 0},
      {5, 2, 6, 3, 1, 1, 0},
  };
  std::cout << weekTotal(record, 2) << "\n";
}
