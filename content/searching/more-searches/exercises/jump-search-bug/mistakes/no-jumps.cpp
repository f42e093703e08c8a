int jumpSearch(int a[], int n, int target) {
  int jump = 1;
  for (int lo = 0; lo + jump <= n; lo += jump) {
    int hi = lo + jump - 1;
    if (a[hi] >= target) {
      for (int i = lo; i <= hi; i++) {
        if (a[i] == target) {
          return i;
        }
      }
      return -1;
    }
  }
  return -1;
}
