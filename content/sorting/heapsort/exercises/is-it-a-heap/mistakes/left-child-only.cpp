bool isHeap(const int a[], int n) {
  for (int i = 0; i < n; i++) {
    int left = 2 * i + 1;
    if (left < n && a[left] > a[i]) return false;
  }
  return true;
}
