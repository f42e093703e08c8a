#include <iostream>
using namespace std;

const int SIZE = 4;

int rightLetters(char code[], char guess[]) {
  int count = 0;
  for (int g = 0; g < SIZE; g++) {
    for (int c = 0; c < SIZE; c++) {
      if (guess[g] == code[c]) count++;
    }
  }
  return count;
}

int main() {
  char code[SIZE] = {'A', 'A', 'B', 'C'};
  char guess[SIZE] = {'A', 'D', 'A', 'A'};
  cout << rightLetters(code, guess) << endl;
}
