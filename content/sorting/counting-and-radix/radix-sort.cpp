#include <algorithm>
#include <iostream>
#include <vector>

// #region sort
// Every value must be from 0 to 999999999.
void radixSort(int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    max = std::max(max, a[i]);
  }
  // Sort by the units, then the tens, and so on.
  for (int place = 1; place <= max; place *= 10) {
    std::vector<int> buckets[10];
    for (int i = 0; i < n; i++) {
      int digit = a[i] / place % 10;
      buckets[digit].push_back(a[i]);
    }
    int next = 0;
    for (int digit = 0; digit < 10; digit++) {
      for (int value : buckets[digit]) {
        a[next] = value;
        next++;
      }
    }
  }
}
// #endregion

int main() {
  int a[] = {170, 45, 75, 90, 802, 24, 2, 66, 1000};
  const int n = 9;
  radixSort(a, n);
  for (int i = 0; i < n; i++) {
    std::cout << a[i] << (i < n - 1 ? " " : "\n");
  }
}
