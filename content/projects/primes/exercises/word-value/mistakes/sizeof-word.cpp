#include <string>
using namespace std;

int wordValue(string word) {
  int first = word[0];
  int last = word[sizeof(word) - 1];
  return first + last - 194;
}
