#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

char randomChar() {
  // Your answer from part 1.
  return 'A';
}

int main() {
  srand(time(0));
  char code[SIZE];
  // Your code goes here.

  for (int i = 0; i < SIZE; i++) {
    cout << code[i];
  }
  cout << endl;
}
