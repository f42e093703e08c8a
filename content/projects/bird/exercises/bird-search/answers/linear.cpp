#include <string>
#include <vector>
using namespace std;

vector<string> wordsOfLength(const string words[], int n,
                             int length) {
  vector<string> found;
  for (int i = 0; i < n; i++) {
    int letters = words[i].length();
    if (letters == length) found.push_back(words[i]);
  }
  return found;
}
