#include <algorithm>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

int copiesOf(char letter, char code[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == letter) count++;
  }
  return count;
}

int checkCharacters(char code[], char guess[]) {
  int total = 0;
  for (int i = 0; i < LETTERS; i++) {
    char letter = 65 + i;
    int inCode = copiesOf(letter, code);
    int inGuess = copiesOf(letter, guess);
    total += min(inCode, inGuess);
  }
  return total;
}

int main() {
  char code[] = "AABC";
  char guess[] = "ADAA";
  cout << checkCharacters(code, guess) << endl;
}
