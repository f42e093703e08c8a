#include <iostream>
using namespace std;

void restore(int a[], int n, int changed) {
  int key = a[changed];
  int j = changed;
  while (j > 0 && a[j - 1] > key) {
    a[j] = a[j - 1];
    j--;
  }
  while (j < n - 1 && a[j + 1] < key) {
    a[j] = a[j + 1];
    j++;
  }
  a[j] = key;
}

int main() {
  int marks[] = {35, 42, 71, 58, 64, 80};
  restore(marks, 6, 2);
  for (int i = 0; i < 6; i++) {
    cout << marks[i] << " ";
  }
  cout << endl;
}
