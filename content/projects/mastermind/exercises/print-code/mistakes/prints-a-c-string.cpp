#include <iostream>
using namespace std;

const int SIZE = 4;

void printCode(char code[]) {
  cout << code << endl;
}
