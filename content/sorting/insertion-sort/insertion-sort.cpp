#include <iostream>

// #region sort
void insertionSort(int a[], int n) {
  for (int i = 1; i < n; i++) {
    int key = a[i];
    int j = i;
    // Shift larger values right to make room.
    while (j > 0 && a[j - 1] > key) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = key;
  }
}
// #endregion

int main() {
  int a[] = {5, 2, 7, 4, 5, 1};
  insertionSort(a, 6);
  for (int value : a) {
    std::cout << value << "\n";
  }
}
