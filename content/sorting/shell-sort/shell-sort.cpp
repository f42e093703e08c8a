#include <iostream>

// #region sort
void shellSort(int a[], int n) {
  int gap = n / 2;
  while (gap > 0) {
    // Insertion sort, on values that are gap apart.
    for (int i = gap; i < n; i++) {
      int key = a[i];
      int j = i;
      while (j >= gap && a[j - gap] > key) {
        a[j] = a[j - gap];
        j -= gap;
      }
      a[j] = key;
    }
    gap /= 2;
  }
}
// #endregion

int main() {
  int a[] = {7, 5, 8, 6, 3, 2, 4, 1, 5};
  shellSort(a, 9);
  for (int value : a) {
    std::cout << value << "\n";
  }
}
