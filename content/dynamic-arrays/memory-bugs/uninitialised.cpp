#include <iostream>

int main() {
  // #region main
  int* votes = new int[3];
  votes[1]++;
  std::cout << votes[1] << "\n";
  delete[] votes;
  // #endregion
}
