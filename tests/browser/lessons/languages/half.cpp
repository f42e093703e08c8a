#include <iostream>
#include "seven.h"
using namespace std;

int main() {
  // #region half
  cout << SEVEN / 2 << endl;
  // #endregion
}
