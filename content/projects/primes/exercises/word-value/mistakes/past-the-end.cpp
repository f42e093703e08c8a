#include <string>
using namespace std;

int wordValue(string word) {
  int first = word[0];
  int last = word[word.length()];
  return first + last - 194;
}
