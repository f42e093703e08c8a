void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    bool swapped = false;
    for (int i = 0; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        int held = a[i];
        a[i] = a[i + 1];
        a[i + 1] = held;
        swapped = true;
      }
      if (!swapped) return;
    }
  }
}
