#include <iostream>
#include <string>
using namespace std;

const int SIZE = 4;

void printCode(const char* code) {
  cout << "It was " << string(code, SIZE) << "\n";
}
