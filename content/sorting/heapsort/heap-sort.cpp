#include <iostream>
#include <utility>

// #region sort
void siftDown(int a[], int i, int size) {
  while (2 * i + 1 < size) {
    int child = 2 * i + 1;
    if (child + 1 < size && a[child + 1] > a[child]) {
      child++;
    }
    if (a[i] >= a[child]) return;
    std::swap(a[i], a[child]);
    i = child;
  }
}

// Makes every parent at least as large as its children.
void heapify(int a[], int n) {
  for (int i = n / 2 - 1; i >= 0; i--) {
    siftDown(a, i, n);
  }
}

void heapSort(int a[], int n) {
  heapify(a, n);
  for (int size = n - 1; size > 0; size--) {
    // The root is the largest value left in the heap.
    std::swap(a[0], a[size]);
    siftDown(a, 0, size);
  }
}
// #endregion

int main() {
  int a[] = {3, 5, 2, 8, 9, 7, 4, 1, 6, 5};
  const int n = 10;
  heapSort(a, n);
  for (int i = 0; i < n; i++) {
    std::cout << a[i] << (i < n - 1 ? " " : "\n");
  }
}
