#include <iostream>
#include <utility>

// #region sort
void selectionSort(int a[], int n) {
  for (int i = 0; i < n - 1; i++) {
    // Find where the smallest remaining value is.
    int min = i;
    for (int j = i + 1; j < n; j++) {
      if (a[j] < a[min]) {
        min = j;
      }
    }
    if (min != i) {
      std::swap(a[i], a[min]);
    }
  }
}
// #endregion

int main() {
  int a[] = {5, 3, 7, 2, 6, 1, 5};
  selectionSort(a, 7);
  for (int value : a) {
    std::cout << value << "\n";
  }
}
