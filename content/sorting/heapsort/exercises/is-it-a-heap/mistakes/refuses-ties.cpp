bool isHeap(const int a[], int n) {
  for (int i = 0; i < n; i++) {
    int left = 2 * i + 1;
    int right = 2 * i + 2;
    if (left < n && a[left] >= a[i]) return false;
    if (right < n && a[right] >= a[i]) return false;
  }
  return true;
}
