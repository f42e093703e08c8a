#include <string>
using namespace std;

string backwards(string word) {
  string result = "";
  for (int i = word.length() - 1; i >= 0; i--) {
    result += word[i];
  }
  return result;
}
