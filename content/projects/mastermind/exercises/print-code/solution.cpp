#include <iostream>
using namespace std;

const int SIZE = 4;

void printCode(char code[]) {
  for (int i = 0; i < SIZE; i++) {
    cout << code[i] << " ";
  }
  cout << endl;
}

int main() {
  char code[] = "CAFE";
  printCode(code);
}
