#include <iostream>
using namespace std;

// #region show
void show(int a[], int k) {
  int* p = a + k;
  p++;
  cout << *p + 1 << " " << *(p + 1) << endl;
}
// #endregion
