#include <algorithm>

// #region standard
int countOf(const int a[], int n, int target) {
  const int* lower = std::lower_bound(a, a + n, target);
  const int* upper = std::upper_bound(a, a + n, target);
  return upper - lower;
}
// #endregion
