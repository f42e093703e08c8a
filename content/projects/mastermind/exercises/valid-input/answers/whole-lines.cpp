#include <iostream>
#include <string>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

bool isValid(const char* guess) {
  int good = 0;
  for (int i = 0; i < SIZE; ++i)
    good += 'A' <= guess[i] && guess[i] < 'A' + LETTERS;
  return good == SIZE;
}

void readInput(char guess[]) {
  string line;
  while (getline(cin, line))
    if (line.size() == SIZE && isValid(line.c_str())) break;
  line.copy(guess, SIZE);
}
