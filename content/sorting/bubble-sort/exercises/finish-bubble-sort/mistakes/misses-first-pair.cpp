void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    for (int i = 1; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        int held = a[i];
        a[i] = a[i + 1];
        a[i + 1] = held;
      }
    }
  }
}
