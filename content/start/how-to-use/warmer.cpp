#include <iostream>

// #region count
int warmerDays(const int temps[], int length) {
  int count = 0;
  for (int day = 1; day < length; day++) {
    if (temps[day] > temps[day - 1]) {
      count++;
    }
  }
  return count;
}
// #endregion

int main() {
  int temps[] = {12, 15, 11, 14, 18, 18, 16};
  std::cout << warmerDays(temps, 7) << "\n";
}
