#include <iostream>
using namespace std;

void countdown(int n) {
  if (n == 0) return;
  cout << "down " << n << endl;
  countdown(n - 1);
  cout << "up " << n << endl;
}

int main() {
  countdown(2);
}
