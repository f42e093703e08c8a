#include <iostream>
using namespace std;

const int SIZE = 4;

void readInput(char guess[]) {
  cout << "Your guess: ";
  for (int i = 0; i < SIZE; i++) {
    cin >> guess[i];
  }
}

int main() {
  char guess[SIZE] = {};
  readInput(guess);
  for (int i = 0; i < SIZE; i++) {
    cout << guess[i];
  }
  cout << endl;
}
