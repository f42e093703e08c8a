#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  int scores[] = {25, 100, 9, 3};
  sort(scores, scores + 3);
  for (int score : scores) {
    cout << score << " ";
  }
  cout << endl;
}
