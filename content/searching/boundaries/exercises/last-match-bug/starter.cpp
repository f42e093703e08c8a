#include <iostream>
using namespace std;

int lastMatch(int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] > target) {
      hi = mid - 1;
    } else {
      // This could be the last match, so keep it.
      lo = mid;
    }
  }
  if (lo == hi && a[lo] == target) {
    return lo;
  }
  return -1;
}

int main() {
  int a[5] = {2, 4, 4, 6, 7};
  cout << lastMatch(a, 5, 4) << endl;
}
