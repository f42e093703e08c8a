#include <iostream>
using namespace std;

int main() {
  // #region main
  int a[4] = {10, 20, 30, 40};
  int* p = a + 1;
  cout << *(p + 1) << " ";
  cout << *p + 1 << " ";
  cout << p[1] << endl;
  // #endregion
}
