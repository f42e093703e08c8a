bool isHeap(const int a[], int n) {
  for (int i = 0; i < n / 2; i++) {
    int left = 2 * i + 1;
    int right = 2 * i + 2;
    if (a[left] > a[i]) return false;
    if (a[right] > a[i]) return false;
  }
  return true;
}
