#include <iostream>
#include <string>
using namespace std;

const int SIZE = 4;

void readInput(char guess[]) {
  static string line;
  cin >> line;
  guess = &line[0];
}
