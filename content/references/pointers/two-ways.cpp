#include <iostream>
using namespace std;

void byPointer(int* p) {
  *p = *p - 1;
}

void byReference(int& r) {
  r = r - 1;
}

int main() {
  int lives = 3;
  byPointer(&lives);
  byReference(lives);
  cout << lives << endl;
}
