#include <iostream>
using namespace std;

int main() {
  // #region main
  int* a, b;
  cout << sizeof(a) << " " << sizeof(b) << endl;
  // #endregion
}
