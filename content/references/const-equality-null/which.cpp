#include <iostream>

int main() {
  std::cout << std::boolalpha;
  // #region main
  int a = 7;
  int b = 7;
  int* const p = &a;
  int* const q = &b;
  std::cout << (p == q) << "\n";
  std::cout << (*p == *q) << "\n";

  *p = 8;  // allowed, but p = q is not
  std::cout << *p << "\n";
  // #endregion
}
