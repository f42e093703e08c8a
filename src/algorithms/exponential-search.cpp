#include <algorithm>
using namespace std;

// Returns an index of target, or -1. a must be sorted.
int exponentialSearch(const int a[], int n, int target) {
  // Double the reach until it gets to the target...
  int lo = 0;
  int reach = 1;
  while (reach < n && a[reach] < target) {
    lo = reach + 1;
    reach *= 2;
  }
  // ...then binary search the last part.
  int hi = min(reach, n - 1);
  while (lo <= hi) {
    int mid = (lo + hi) / 2;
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
