#include <algorithm>
#include <cmath>
using namespace std;

// Returns the first index of target, or -1.
// a must be sorted.
int jumpSearch(const int a[], int n, int target) {
  int jump = sqrt(n);
  // Jump over whole blocks that end below the target.
  int lo = 0;
  while (lo + jump < n && a[lo + jump - 1] < target) {
    lo += jump;
  }
  int hi = min(lo + jump, n) - 1;
  for (int i = lo; i <= hi; i++) {
    if (a[i] == target) {
      return i;
    }
  }
  return -1;
}
