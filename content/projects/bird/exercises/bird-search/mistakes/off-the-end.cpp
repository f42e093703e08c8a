#include <string>
#include <vector>
using namespace std;

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  vector<string> found;
  for (int i = 0; true; i++) {
    int letters = words[i].length();
    if (letters > length) break;
    if (letters == length) found.push_back(words[i]);
  }
  return found;
}
