#include <iostream>
using namespace std;

void restore(int a[], int n, int changed) {
  // Your code here.
}

int main() {
  int marks[] = {35, 42, 71, 58, 64, 80};
  restore(marks, 6, 2);
  for (int i = 0; i < 6; i++) {
    cout << marks[i] << " ";
  }
  cout << endl;
}
