#include <string>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

int checkCharacters(const char code[], const char guess[]) {
  string left(code, SIZE);
  for (int i = 0; i < SIZE; i++) {
    size_t at = left.find(guess[i]);
    if (at != string::npos) left.erase(at, 1);
  }
  return SIZE - left.size();
}
