void restore(int a[], int n, int changed) {
  for (int i = 1; i < n; i++) {
    int key = a[i];
    int j = i;
    while (j > 0 && a[j - 1] > key) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = key;
  }
}
