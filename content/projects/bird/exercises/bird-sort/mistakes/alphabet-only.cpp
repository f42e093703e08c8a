#include <string>
using namespace std;

void sortWords(string* words, int size) {
  for (int i = 1; i < size; i++) {
    string word = words[i];
    int j = i;
    while (j > 0 && word < words[j - 1]) {
      words[j] = words[j - 1];
      j--;
    }
    words[j] = word;
  }
}
