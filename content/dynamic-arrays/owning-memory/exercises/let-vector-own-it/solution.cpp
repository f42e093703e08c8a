#include <iostream>
#include <vector>
using namespace std;

bool hasRepeat(int seats[], int n, int limit) {
  vector<bool> seen(limit, false);
  for (int i = 0; i < n; i++) {
    if (seen[seats[i]]) return true;
    seen[seats[i]] = true;
  }
  return false;
}

int main() {
  int seats[4] = {3, 0, 3, 1};
  cout << hasRepeat(seats, 4, 5) << endl;
}
