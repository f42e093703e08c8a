#include <iostream>
using namespace std;

const int SIZE = 4;

void printCode(char code[]) {
  // Your code goes here.
}

int main() {
  char code[] = "CAFE";
  printCode(code);
}
