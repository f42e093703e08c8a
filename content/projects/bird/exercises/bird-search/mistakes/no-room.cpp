#include <string>
#include <vector>
using namespace std;

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  vector<string> found;
  int count = 0;
  for (int i = 0; i < size; i++) {
    int letters = words[i].length();
    if (letters == length) found[count++] = words[i];
  }
  return found;
}
