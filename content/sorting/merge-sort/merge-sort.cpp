#include <iostream>
#include <vector>

// #region sort
void mergeSort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int mid = lo + (hi - lo) / 2;
  mergeSort(a, lo, mid);
  mergeSort(a, mid + 1, hi);

  // Merge the two sorted halves. Ties go to the left.
  std::vector<int> merged;
  int i = lo;
  int j = mid + 1;
  while (i <= mid && j <= hi) {
    if (a[j] < a[i]) {
      merged.push_back(a[j]);
      j++;
    } else {
      merged.push_back(a[i]);
      i++;
    }
  }
  for (; i <= mid; i++) merged.push_back(a[i]);
  for (; j <= hi; j++) merged.push_back(a[j]);
  for (int k = 0; k <= hi - lo; k++) {
    a[lo + k] = merged[k];
  }
}
// #endregion

int main() {
  int a[] = {5, 8, 2, 7, 4, 3, 6, 1, 5};
  const int n = 9;
  mergeSort(a, 0, n - 1);
  for (int i = 0; i < n; i++) {
    std::cout << a[i] << (i < n - 1 ? " " : "\n");
  }
}
