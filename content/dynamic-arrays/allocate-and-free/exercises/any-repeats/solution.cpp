#include <iostream>
using namespace std;

bool anyRepeats(int rolls[], int n, int sides) {
  bool* seen = new bool[sides + 1];
  for (int face = 1; face <= sides; face++) {
    seen[face] = false;
  }
  for (int i = 0; i < n; i++) {
    if (seen[rolls[i]]) {
      delete[] seen;
      return true;
    }
    seen[rolls[i]] = true;
  }
  delete[] seen;
  return false;
}

int main() {
  int first[] = {3, 1, 4};
  int second[] = {3, 1, 3};
  cout << boolalpha;
  cout << anyRepeats(first, 3, 6) << endl;
  cout << anyRepeats(second, 3, 6) << endl;
}
