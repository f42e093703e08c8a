#include <iostream>
using namespace std;

const int SIZE = 4;

int checkCharactersAndPosition(char code[], char guess[]) {
  // Your code goes here.
  return 0;
}

int main() {
  char code[] = "AABC";
  char guess[] = "ADAA";
  cout << checkCharactersAndPosition(code, guess) << endl;
}
