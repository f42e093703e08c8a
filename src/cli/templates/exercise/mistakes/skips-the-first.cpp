#include <iostream>
using namespace std;

int total(int a[], int size) {
  int sum = 0;
  for (int i = 1; i < size; i++) {
    sum += a[i];
  }
  return sum;
}

int main() {
  int a[] = {5, 2, 7};
  cout << total(a, 3) << endl;
}
