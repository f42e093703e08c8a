#include <iostream>
using namespace std;

// #region show
void show(int a, int b) {
  int* p = &a;
  int* q = &b;
  if (a < b) {
    p = q;
  } else {
    *p = *q;
  }
  *p += 10;
  cout << a << " " << b << endl;
}
// #endregion
