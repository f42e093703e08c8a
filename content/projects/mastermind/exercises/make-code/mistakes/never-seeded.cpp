#include <cstdlib>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

char randomChar() {
  return 65 + rand() % LETTERS;
}

int main() {
  char code[SIZE];
  for (int i = 0; i < SIZE; i++) {
    code[i] = randomChar();
  }
}
