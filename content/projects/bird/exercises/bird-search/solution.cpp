#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The index of the first word that is at least this long.
int firstOfLength(string* words, int size, int length) {
  int lo = 0;
  int hi = size;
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

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  int from = firstOfLength(words, size, length);
  int to = firstOfLength(words, size, length + 1);
  vector<string> found;
  for (int i = from; i < to; i++) {
    found.push_back(words[i]);
  }
  return found;
}

int main() {
  string sample[4] = {"ox", "bee", "owl", "plant"};
  for (string word : wordsOfLength(sample, 4, 3)) {
    cout << word << endl;
  }
}
