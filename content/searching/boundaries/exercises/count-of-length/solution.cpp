#include <iostream>
#include <string>
using namespace std;

// The index of the first word that is at least this long.
int firstOfLength(string words[], int n, int length) {
  int lo = 0;
  int hi = n;
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    int letters = words[mid].length();
    if (letters < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

int countOfLength(string words[], int n, int length) {
  int lower = firstOfLength(words, n, length);
  int upper = firstOfLength(words, n, length + 1);
  return upper - lower;
}

int main() {
  string birds[4] = {"emu", "crow", "kite", "heron"};
  cout << countOfLength(birds, 4, 4) << endl;
}
