#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

bool isValid(char guess[]) {
  // Your code goes here.
  return true;
}

void readInput(char guess[]) {
  // Your answer from above, to build on.
}

int main() {
  char guess[SIZE] = {};
  readInput(guess);
  for (int i = 0; i < SIZE; i++) {
    cout << guess[i];
  }
  cout << endl;
}
