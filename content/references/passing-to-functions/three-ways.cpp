#include <iostream>

// #region main
void byValue(int n) { n = n + 1; }

void byPointer(int* p) { *p = *p + 1; }

void byReference(int& r) { r = r + 1; }

int main() {
  int n = 0;
  byValue(n);
  std::cout << n << "\n";
  byPointer(&n);
  std::cout << n << "\n";
  byReference(n);
  std::cout << n << "\n";
}
// #endregion
