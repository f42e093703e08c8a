#include <iostream>
using namespace std;

int* largest(int a[], int n) {
  if (n == 0) return nullptr;
  int* best = &a[0];
  for (int i = 1; i < n; i++) {
    if (a[i] > *best) {
      best = &a[i];
    }
  }
  return best;
}

int main() {
  int marks[4] = {62, 104, 75, 48};
  int* top = largest(marks, 4);
  if (top != nullptr) {
    *top = 100;
  }
  cout << marks[1] << endl;
}
