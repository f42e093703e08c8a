void sortGroups(int a[], int n, int gap) {
  for (int i = gap; i < n; i++) {
    int key = a[i];
    int j = i;
    while (j >= gap && a[j - gap] > key) {
      a[j] = a[j - gap];
      j -= gap;
    }
    a[j] = key;
  }
}

void shellSort(int a[], int n) {
  int gap = n / 3;
  while (gap > 0) {
    sortGroups(a, n, gap);
    gap = gap / 3;
  }
}
