#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

char randomChar() {
  return 65 + rand() % LETTERS;
}

void readInput(char guess[]) {
  cout << "Your guess: ";
  for (int i = 0; i < SIZE; i++) {
    cin >> guess[i];
  }
}

int checkCharactersAndPosition(char code[], char guess[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == guess[i]) count++;
  }
  return count;
}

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

void printCode(char code[]) {
  for (int i = 0; i < SIZE; i++) {
    cout << code[i] << " ";
  }
  cout << endl;
}

void playMastermind() {
  char code[SIZE];
  char guess[SIZE];
  for (int i = 0; i < SIZE; i++) {
    code[i] = randomChar();
  }
  int inPlace = 0;
  while (inPlace < SIZE) {
    readInput(guess);
    // With no input left, there is no game.
    if (!cin) return;
    int right = checkCharacters(code, guess);
    inPlace = checkCharactersAndPosition(code, guess);
    cout << "Right letters: " << right << endl;
    cout << "In the right place: " << inPlace << endl;
    if (right == SIZE) break;
  }
  cout << "You broke the code!" << endl;
  printCode(code);
}

int main() {
  srand(time(0));
  playMastermind();
}
