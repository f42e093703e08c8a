#include <algorithm>
#include <iostream>

// #region bound
// Returns the first index whose value is not less than
// target, or n. a must be sorted.
int lowerBound(const int a[], int n, int target) {
  int lo = 0;
  int hi = n;
  while (lo < hi) {
    int mid = lo + (hi - lo) / 2;
    if (a[mid] < target) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}
// #endregion

// #region standard
int countOf(const int a[], int n, int target) {
  const int* lower = std::lower_bound(a, a + n, target);
  const int* upper = std::upper_bound(a, a + n, target);
  return upper - lower;
}
// #endregion

int main() {
  int a[] = {2, 3, 4, 4, 4, 4, 4, 6, 6, 7};
  for (int target : {1, 2, 4, 5, 7, 9}) {
    std::cout << lowerBound(a, 10, target) << " "
              << countOf(a, 10, target) << "\n";
  }
}
