#include <algorithm>
#include <iostream>
using namespace std;

bool smallestFirst(int x, int y) {
  return x <= y;
}

int main() {
  int scores[20];
  for (int i = 0; i < 20; i++) {
    scores[i] = 7;
  }
  sort(scores, scores + 20, smallestFirst);
  cout << "Sorted" << endl;
}
