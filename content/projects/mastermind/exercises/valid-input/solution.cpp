#include <cstdlib>
#include <iostream>
#include <string>

const int SIZE = 4;
const int LETTERS = 6;

bool isValid(const std::string& guess) {
  const char last = 'A' + LETTERS - 1;
  for (char letter : guess) {
    if (letter < 'A' || letter > last) return false;
  }
  return guess.size() == SIZE;
}

void readInput(char guess[]) {
  std::string typed;
  std::cout << "Your guess: ";
  getline(std::cin, typed);
  while (!isValid(typed)) {
    std::cout << "Try again: ";
    // With no input left, there is no game.
    if (!getline(std::cin, typed)) exit(0);
  }
  for (int i = 0; i < SIZE; i++) {
    guess[i] = typed[i];
  }
}

int main() {
  char guess[SIZE];
  readInput(guess);
  for (char letter : guess) std::cout << letter;
  std::cout << "\n";
}
