#include <iostream>

// #region main
// The caller must delete[] the result.
int* squares(int n) {
  int* block = new int[n];
  for (int i = 0; i < n; i++) {
    block[i] = i * i;
  }
  return block;
}

int main() {
  int* table = squares(4);
  std::cout << table[3] << "\n";
  delete[] table;
}
// #endregion
