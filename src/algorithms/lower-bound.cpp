// Returns the first index whose value is not less than
// target, or n. a must be sorted.
int lowerBound(const int a[], int n, int target) {
  int lo = 0;
  int hi = n;
  // #say if false: `lo` and `hi` have met at {lo}, so that is the lower bound.
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] < target) {
      lo = mid + 1;
    } else {
      // #say {a[mid]} is not too small, so the answer is {mid} or less: `hi` moves to {hi}.
      hi = mid;
    }
  }
  return lo;
}
