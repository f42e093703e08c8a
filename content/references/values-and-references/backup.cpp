#include <iostream>
#include <vector>
using namespace std;

int main() {
  // #region main
  vector<int> marks = {62, 48, 75};
  vector<int> backup = marks;
  marks[1] = 90;
  cout << backup[1] << endl;
  // #endregion
}
