#include <iostream>
using namespace std;

int findScore(int scores[], int n, int target) {
  for (int i = 0; i < n; i++) {
    if (scores[i] == target) {
      return i;
    }
  }
  return -1;
}

int main() {
  int scores[5] = {90, 72, 65, 40, 18};
  cout << findScore(scores, 5, 40) << endl;
}
