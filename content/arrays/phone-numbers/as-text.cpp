#include <iostream>
#include <string>
using namespace std;

int main() {
  // #region list
  string phones[2] = {"07700 900123", "020 7946 0958"};
  cout << phones[0] << endl;
  // #endregion
}
