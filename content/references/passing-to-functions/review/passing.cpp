#include <iostream>
using namespace std;

// #region show
void change(int a, int& b) {
  a += 10;
  b += a;
}

void show(int x, int y) {
  if (x < y) {
    change(x, y);
  } else {
    change(y, x);
  }
  cout << x << " " << y << endl;
}
// #endregion
