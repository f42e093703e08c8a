#include <iostream>
#include <vector>
using namespace std;

int main() {
  vector<int> scores;
  for (int judge = 1; judge <= 3; judge++) {
    cout << "Judge " << judge << ": ";
    int score;
    cin >> score;
    if (score > 10) {
      cout << "At most 10. Try again." << endl;
      continue;
    }
    scores.push_back(score);
  }
  for (int score : scores) {
    cout << score << " ";
  }
  return 0;
}
