#include <iostream>
using namespace std;

const int SIZE = 4;

int checkCharactersAndPosition(char code[], char guess[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == guess[i]) count++;
  }
  return count;
}

int main() {
  char code[] = "AABC";
  char guess[] = "ADAA";
  cout << checkCharactersAndPosition(code, guess) << endl;
}
