#include <iostream>
#include <string>
using namespace std;

const int SIZE = 4;

void readInput(char* guess) {
  string line;
  getline(cin, line);
  line.copy(guess, SIZE);
}
