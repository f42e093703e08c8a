int lastMatch(int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  while (lo <= hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] == target) {
      while (mid + 1 < n && a[mid + 1] == target) mid++;
      return mid;
    }
    if (a[mid] > target) hi = mid - 1;
    else lo = mid + 1;
  }
  return -1;
}
