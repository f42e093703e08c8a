#include <iostream>
using namespace std;

int main() {
  // #region main
  int* scores = new int[2];
  scores[0] = 70;
  scores[1] = 64;
  int* best = scores;

  delete[] scores;
  if (best != nullptr) cout << best[0] << endl;
  // #endregion
}
