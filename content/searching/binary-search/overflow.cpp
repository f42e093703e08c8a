#include <iostream>
using namespace std;

int main() {
  // #region main
  int lo = 1000000000;
  int hi = 2000000000;
  int mid = (lo + hi) / 2;
  cout << mid << endl;
  // #endregion
}
