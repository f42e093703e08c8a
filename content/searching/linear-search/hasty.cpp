int linearSearch(const int a[], int n, int target) {
  for (int i = 0; i < n; i++) {
    if (a[i] == target) {
      return i;
    } else {
      return -1;
    }
  }
  return -1;
}
