void binaryInsertionSort(int a[], int n) {
  for (int i = 1; i < n; i++) {
    int key = a[i];
    // Find the first value larger than the key.
    int lo = 0;
    int hi = i;
    while (lo < hi) {
      int mid = (lo + hi) / 2;
      if (a[mid] > key) {
        hi = mid;
      } else {
        lo = mid + 1;
      }
    }
    for (int j = i; j > lo; j--) {
      a[j] = a[j - 1];
    }
    a[lo] = key;
  }
}
