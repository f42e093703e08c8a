#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

bool isValid(char guess[]) {
  for (int i = 0; i < SIZE; i++) {
    if (guess[i] < 65 || guess[i] >= 65 + LETTERS) {
      return false;
    }
    return true;
  }
  return true;
}

void readInput(char guess[]) {
  do {
    cout << "Your guess: ";
    for (int i = 0; i < SIZE; i++) {
      cin >> guess[i];
    }
  } while (cin && !isValid(guess));
}
