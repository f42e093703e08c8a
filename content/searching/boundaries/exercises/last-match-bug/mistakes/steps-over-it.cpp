int lastMatch(int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] > target) {
      hi = mid - 1;
    } else {
      lo = mid + 1;
    }
  }
  if (lo == hi && a[lo] == target) {
    return lo;
  }
  return -1;
}
