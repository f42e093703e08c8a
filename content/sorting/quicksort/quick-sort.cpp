#include <iostream>
#include <utility>

// #region sort
// Lomuto's way. Returns where the pivot ends up.
int partition(int a[], int lo, int hi) {
  int pivot = a[hi];
  // Everything from lo up to i - 1 is below the pivot.
  int i = lo;
  for (int j = lo; j < hi; j++) {
    if (a[j] < pivot) {
      std::swap(a[i], a[j]);
      i++;
    }
  }
  std::swap(a[i], a[hi]);
  return i;
}

void quickSort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int p = partition(a, lo, hi);
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi);
}
// #endregion

int main() {
  int a[] = {7, 2, 8, 1, 6, 3, 9, 5, 2};
  const int n = 9;
  quickSort(a, 0, n - 1);
  for (int i = 0; i < n; i++) {
    std::cout << a[i] << (i < n - 1 ? " " : "\n");
  }
}
