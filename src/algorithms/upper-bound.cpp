// Returns the first index whose value is greater than
// target, or n. a must be sorted.
int upperBound(const int a[], int n, int target) {
  int lo = 0;
  int hi = n;
  // #say if false: `lo` and `hi` have met at {lo}, so that is the upper bound.
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] > target) {
      hi = mid;
    } else {
      // #say {a[mid]} is not too large, so the answer is more than {mid}: `lo` moves to {lo}.
      lo = mid + 1;
    }
  }
  return lo;
}
