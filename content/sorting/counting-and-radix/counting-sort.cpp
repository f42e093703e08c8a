#include <algorithm>
#include <iostream>
#include <vector>

// #region sort
// Every value must be 0 or more.
void countingSort(int a[], int n) {
  int max = 0;
  for (int i = 0; i < n; i++) {
    max = std::max(max, a[i]);
  }
  std::vector<int> count(max + 1, 0);
  for (int i = 0; i < n; i++) {
    count[a[i]]++;
  }
  // Now make count[v] the number of values up to v.
  for (int v = 1; v <= max; v++) {
    count[v] += count[v - 1];
  }
  // Going backwards keeps equal values in order.
  std::vector<int> copy(a, a + n);
  for (int i = n - 1; i >= 0; i--) {
    int value = copy[i];
    count[value]--;
    a[count[value]] = value;
  }
}
// #endregion

int main() {
  int a[] = {3, 1, 4, 1, 5, 0, 3};
  const int n = 7;
  countingSort(a, n);
  for (int i = 0; i < n; i++) {
    std::cout << a[i] << (i < n - 1 ? " " : "\n");
  }
}
