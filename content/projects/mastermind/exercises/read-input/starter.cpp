#include <iostream>
using namespace std;

const int SIZE = 4;

void readInput(char guess[]) {
  // Your code goes here.
}

int main() {
  char guess[SIZE] = {};
  readInput(guess);
  for (int i = 0; i < SIZE; i++) {
    cout << guess[i];
  }
  cout << endl;
}
