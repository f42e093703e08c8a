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
  for (int gap = 1; gap < n; gap = 3 * gap + 1) {
    sortGroups(a, n, gap);
  }
}
