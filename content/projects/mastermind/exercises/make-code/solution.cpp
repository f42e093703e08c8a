#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

char randomChar() {
  return 65 + rand() % LETTERS;
}

int main() {
  srand(time(0));
  char code[SIZE];
  for (int i = 0; i < SIZE; i++) {
    code[i] = randomChar();
  }

  for (int i = 0; i < SIZE; i++) {
    cout << code[i];
  }
  cout << endl;
}
