#include <iostream>

// #region search
// Returns an index of target, or -1. a must be sorted.
int exponentialSearch(const int a[], int n, int target) {
  // Double the reach until it gets to the target...
  int lo = 0;
  long long reach = 1;
  while (reach < n && a[reach] < target) {
    lo = reach + 1;
    reach *= 2;
  }
  // ...then binary search the last stretch.
  int hi = reach < n ? reach : n - 1;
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
  int a[] = {2, 5, 8, 12, 16, 23, 31, 38, 44, 56, 63};
  for (int target : {2, 5, 23, 44, 63, 1, 30, 99}) {
    std::cout << exponentialSearch(a, 11, target) << "\n";
  }
}
