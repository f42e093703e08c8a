#include <iostream>

// #region search
// Returns the first index of target, or -1.
int linearSearch(const int a[], int n, int target) {
  for (int i = 0; i < n; i++) {
    if (a[i] == target) {
      return i;
    }
  }
  return -1;
}
// #endregion

int main() {
  int a[] = {14, 3, 27, 9, 21, 3, 35, 18};
  for (int target : {14, 3, 21, 18, 20}) {
    std::cout << linearSearch(a, 8, target) << "\n";
  }
}
