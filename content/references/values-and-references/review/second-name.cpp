#include <iostream>
using namespace std;

// #region show
void show(int a, int b) {
  int c = a;
  int& r = a;
  r = b;
  r += 10;
  cout << a << " " << b << " " << c << endl;
}
// #endregion
