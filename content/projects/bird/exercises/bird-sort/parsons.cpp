#include <iostream>
#include <string>
using namespace std;

bool comesBefore(string x, string y) {
  if (x.length() != y.length()) {
    return x.length() < y.length();
  }
  return x < y;
}

// Shell sort: quick enough for thousands of words.
void sortWords(string* words, int size) {
  // #region lines
  int gap = size;
  while (gap > 1) {
    gap = (gap + 1) / 3;
    for (int i = gap; i < size; i++) {
      string word = words[i];
      int j = i;
      while (j >= gap &&
             comesBefore(word, words[j - gap])) {
        words[j] = words[j - gap];
        j -= gap;
        // #distractor j += gap;
      }
      words[j] = word;
      // #distractor words[i] = word;
    }
  }
  // #endregion
}

int main() {
  string sample[4] = {"plant", "ox", "owl", "bee"};
  sortWords(sample, 4);
  for (int i = 0; i < 4; i++) {
    cout << sample[i] << endl;
  }
}
