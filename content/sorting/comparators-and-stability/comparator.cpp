#include <algorithm>
#include <iostream>
using namespace std;

bool smallestFirst(int x, int y) {
  cout << "Asked about " << x << " and " << y << endl;
  return x < y;
}

int main() {
  int scores[] = {25, 100, 9, 3};
  sort(scores, scores + 4, smallestFirst);
  for (int score : scores) {
    cout << score << " ";
  }
  cout << endl;
}
