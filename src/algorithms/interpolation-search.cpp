#include <cmath>
using namespace std;

// Returns an index of target, or -1. a must be sorted.
int interpolationSearch(const int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo <= hi && a[lo] <= target && target <= a[hi]) {
    // Guess as if the values were evenly spread.
    double least = a[lo];
    double share = (target - least) / (a[hi] - least);
    // Equal ends make that 0.0 / 0.0.
    if (isnan(share)) share = 0;
    int guess = lo + share * (hi - lo);
    if (a[guess] == target) {
      return guess;
    } else if (a[guess] < target) {
      lo = guess + 1;
    } else {
      hi = guess - 1;
    }
  }
  return -1;
}
