#include <iostream>
using namespace std;

int main() {
  // #region main
  int squares[4];
  for (int i = 0; i <= 4; i++) {
    squares[i] = i * i;
  }
  cout << squares[3] << endl;
  // #endregion
}
