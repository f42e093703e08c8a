#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;
const int MAX_GUESSES = 10;

char randomChar() {
  // Your answer from part 1.
  return 'A';
}

void readInput(char guess[]) {
  // Your answer from part 2.
}

int checkCharactersAndPosition(char code[], char guess[]) {
  // Your answer from part 3.
  return 0;
}

int checkCharacters(char code[], char guess[]) {
  // Your answer from part 3.
  return 0;
}

void printCode(char code[]) {
  // Your answer from part 4.
}

void playMastermind() {
  // Your answer from part 4.
}

int main() {
  srand(time(0));
  playMastermind();
}
