#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>

const int SIZE = 4;
const int LETTERS = 6;
const int MAX_GUESSES = 10;

char randomChar() {
  return static_cast<char>(65 + rand() % LETTERS);
}

void readInput(char guess[]) {
  std::cout << "Your guess: ";
  for (int i = 0; i < SIZE; i++) {
    // With no input left, there is no game.
    if (!(std::cin >> guess[i])) exit(0);
  }
}

int checkCharactersAndPosition(const char code[],
                               const char guess[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == guess[i]) count++;
  }
  return count;
}

int copiesOf(char letter, const char code[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == letter) count++;
  }
  return count;
}

int checkCharacters(const char code[],
                    const char guess[]) {
  int total = 0;
  for (char c = 'A'; c < 'A' + LETTERS; c++) {
    int inCode = copiesOf(c, code);
    int inGuess = copiesOf(c, guess);
    total += std::min(inCode, inGuess);
  }
  return total;
}

void printCode(const char code[]) {
  for (int i = 0; i < SIZE; i++) {
    if (i > 0) std::cout << " ";
    std::cout << code[i];
  }
  std::cout << "\n";
}

void playMastermind() {
  char code[SIZE];
  char guess[SIZE];
  for (int i = 0; i < SIZE; i++) {
    code[i] = randomChar();
  }
  int inPlace = 0;
  int guesses = 0;
  while (inPlace < SIZE && guesses < MAX_GUESSES) {
    readInput(guess);
    guesses++;
    int right = checkCharacters(code, guess);
    inPlace = checkCharactersAndPosition(code, guess);
    std::cout << "Right letters: " << right << "\n";
    std::cout << "In the right place: " << inPlace;
    std::cout << "\n";
  }
  if (inPlace == SIZE) {
    std::cout << "You broke the code!\n";
  } else {
    std::cout << "Out of guesses. The code was:\n";
  }
  printCode(code);
}

int main() {
  srand(static_cast<unsigned>(time(nullptr)));
  playMastermind();
}
