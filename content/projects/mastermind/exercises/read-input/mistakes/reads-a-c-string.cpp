#include <iostream>
using namespace std;

const int SIZE = 4;

void readInput(char guess[]) {
  cin >> guess;
}
