#include <string>
using namespace std;

int wordValue(string word) {
  int sum = 0;
  for (char letter : word) {
    sum += letter;
  }
  return sum - 194;
}
