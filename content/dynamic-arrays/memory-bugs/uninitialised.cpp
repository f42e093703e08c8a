#include <iostream>
using namespace std;

int main() {
  // #region main
  int* votes = new int[3];
  votes[1]++;
  cout << votes[1] << endl;
  delete[] votes;
  // #endregion
}
