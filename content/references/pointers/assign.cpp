#include <iostream>
using namespace std;

int main() {
  // #region main
  int a = 1;
  int b = 2;
  int* p = &a;
  int* q = &b;
  p = q;
  *p = 9;
  cout << a << " " << b << endl;
  // #endregion
}
