#include <iostream>
using namespace std;

int grow(int capacity) {
  return capacity * 2;
}

int main() {
  cout << grow(0) << " " << grow(1) << " ";
  cout << grow(10) << " " << grow(1000) << endl;
}
