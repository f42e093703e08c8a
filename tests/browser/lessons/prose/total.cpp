#include <iostream>

// #region total
// An array does not know its length.
int total(const int values[], int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    sum += values[i];
  }
  return sum;
}
// #endregion

int main() {
  // #region main
  int values[] = {3, 4, 5};
  std::cout << total(values, 3) << "\n";
  // #endregion
}
