#include <iostream>
using namespace std;

int* largest(int a[], int n) {
  // Your code goes here.
  return nullptr;
}

int main() {
  int marks[4] = {62, 104, 75, 48};
  int* top = largest(marks, 4);
  if (top != nullptr) {
    *top = 100;
  }
  cout << marks[1] << endl;
}
