#include <iostream>
using namespace std;

void orderTwo(int* low, int* high) {
  // Your code goes here.
}

int main() {
  int x = 8;
  int y = 3;
  orderTwo(&x, &y);
  cout << x << " " << y << endl;
}
