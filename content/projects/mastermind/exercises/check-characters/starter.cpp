#include <algorithm>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

int checkCharacters(char code[], char guess[]) {
  // Your code goes here.
  return 0;
}

int main() {
  char code[] = "AABC";
  char guess[] = "ADAA";
  cout << checkCharacters(code, guess) << endl;
}
