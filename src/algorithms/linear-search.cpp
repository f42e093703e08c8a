// Returns the first index of target, or -1.
int linearSearch(const int a[], int n, int target) {
  for (int i = 0; i < n; i++) {
    if (a[i] == target) {
      return i;
    }
  }
  return -1;
}
