void shellSort(int a[], int n) {
  int gap = n / 2;
  while (gap > 0) {
    // Insertion sort, on values that are gap apart.
    for (int i = gap; i < n; i++) {
      int key = a[i];
      int j = i;
      while (j >= gap && a[j - gap] > key) {
        a[j] = a[j - gap];
        j -= gap;
      }
      a[j] = key;
    }
    gap = gap / 2;
  }
}
