#include <iostream>
using namespace std;

int linearSearch(const int a[], int n, int target) {
  for (int i = 0; i < n; i++) {
    if (a[i] == target) {
      return i;
    }
  }
  return -1;
}

int main() {
  // #region test
  int coats[] = {14, 3, 27, 9};
  int tickets[] = {14, 20};
  for (int ticket : tickets) {
    if (linearSearch(coats, 4, ticket)) {
      cout << ticket << " is here\n";
    } else {
      cout << ticket << " is missing\n";
    }
  }
  // #endregion
}
