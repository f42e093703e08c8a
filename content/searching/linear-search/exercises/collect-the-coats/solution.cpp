#include <iostream>
using namespace std;

bool allThere(int coats[], int n, int tickets[], int m) {
  for (int t = 0; t < m; t++) {
    bool found = false;
    for (int c = 0; c < n; c++) {
      if (coats[c] == tickets[t]) {
        found = true;
      }
    }
    if (!found) {
      return false;
    }
  }
  return true;
}

int main() {
  int coats[4] = {14, 3, 27, 9};
  int tickets[2] = {27, 14};
  cout << boolalpha;
  cout << allThere(coats, 4, tickets, 2) << endl;
}
