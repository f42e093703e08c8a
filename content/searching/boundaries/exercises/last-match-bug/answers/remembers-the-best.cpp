int lastMatch(int a[], int n, int target) {
  int best = -1;
  int lo = 0;
  int hi = n - 1;
  while (lo <= hi) {
    int mid = (lo + hi) / 2;
    if (a[mid] == target) best = mid;
    if (a[mid] > target) hi = mid - 1;
    else lo = mid + 1;
  }
  return best;
}
