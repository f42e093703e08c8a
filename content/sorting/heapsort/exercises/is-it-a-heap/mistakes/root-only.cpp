bool isHeap(const int a[], int n) {
  for (int i = 1; i < n; i++) {
    if (a[i] > a[0]) return false;
  }
  return true;
}
