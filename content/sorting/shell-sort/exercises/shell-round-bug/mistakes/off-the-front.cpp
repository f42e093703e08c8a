void sortGroups(int a[], int n, int gap) {
  for (int i = gap; i < n; i++) {
    int key = a[i];
    int j = i;
    while (j > 0 && a[j - gap] > key) {
      a[j] = a[j - gap];
      j -= gap;
    }
    a[j] = key;
  }
}
