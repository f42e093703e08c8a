#include <iostream>
using namespace std;

void swap(int& a, int& b) {
  int held = a;
  a = b;
  b = held;
}

int main() {
  int x = 1;
  int y = 2;
  swap(x, y);
  cout << x << " " << y << endl;
}
