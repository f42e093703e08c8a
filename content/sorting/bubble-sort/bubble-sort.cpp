#include <iostream>
#include <utility>

// #region sort
void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    bool swapped = false;
    for (int i = 0; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        std::swap(a[i], a[i + 1]);
        swapped = true;
      }
    }
    // No swaps: everything is already in order.
    if (!swapped) return;
  }
}
// #endregion

int main() {
  int a[] = {5, 9, 2, 7, 3, 6};
  bubbleSort(a, 6);
  for (int value : a) {
    std::cout << value << "\n";
  }
}
