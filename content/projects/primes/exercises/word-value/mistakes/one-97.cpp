#include <string>
using namespace std;

int wordValue(string word) {
  int first = word[0];
  int last = word[word.length() - 1];
  return first + last - 97;
}
