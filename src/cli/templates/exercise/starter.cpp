#include <iostream>
using namespace std;

int total(int a[], int size) {
  int sum = 0;
  // Your loop goes here.
  return sum;
}

int main() {
  int a[] = {5, 2, 7};
  cout << total(a, 3) << endl;
}
