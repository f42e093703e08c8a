#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4;
const int LETTERS = 6;

char code[SIZE + 1];

int main() {
  srand(time(nullptr));
  for (int i = SIZE; i--;)
    code[i] = 'A' + rand() % LETTERS;
  cout << code;
}
