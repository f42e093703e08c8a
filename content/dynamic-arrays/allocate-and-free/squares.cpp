#include <iostream>
using namespace std;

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
  cout << table[3] << endl;
  delete[] table;
}
// #endregion
