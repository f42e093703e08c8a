#include <string>
#include <vector>
using namespace std;

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  vector<string> found;
  for (int i = 0; i < size; i++) {
    int letters = words[i].length();
    if (letters >= length) found.push_back(words[i]);
  }
  return found;
}
