#include <iostream>

// #region search
// Returns an index of target, or -1. a must be sorted.
int binarySearch(const int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo <= hi) {
    int mid = lo + (hi - lo) / 2;
    if (a[mid] == target) {
      return mid;
    } else if (a[mid] < target) {
      lo = mid + 1;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}
// #endregion

int main() {
  int a[] = {3, 8, 14, 21, 27, 35, 42, 58, 64, 77, 90};
  for (int target : {3, 58, 90, 1, 60, 99}) {
    std::cout << binarySearch(a, 11, target) << "\n";
  }
}
