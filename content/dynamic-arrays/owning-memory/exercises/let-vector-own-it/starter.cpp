#include <iostream>
using namespace std;

bool hasRepeat(int seats[], int n, int limit) {
  bool* seen = new bool[limit]();
  for (int i = 0; i < n; i++) {
    if (seen[seats[i]]) return true;
    seen[seats[i]] = true;
  }
  delete[] seen;
  return false;
}

int main() {
  int seats[4] = {3, 0, 3, 1};
  cout << hasRepeat(seats, 4, 5) << endl;
}
