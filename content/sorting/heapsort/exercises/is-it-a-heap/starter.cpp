#include <iostream>
using namespace std;

bool isHeap(const int a[], int n) {
  // Your code goes here.
  return true;
}

int main() {
  int good[] = {9, 5, 8, 1, 4, 7};
  int bad[] = {9, 5, 8, 1, 6, 7};
  cout << boolalpha;
  cout << isHeap(good, 6) << endl;
  cout << isHeap(bad, 6) << endl;
}
