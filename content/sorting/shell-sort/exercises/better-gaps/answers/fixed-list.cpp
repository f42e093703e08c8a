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
  const int GAPS[] = {132, 57, 23, 10, 4, 1};
  for (int gap : GAPS) {
    sortGroups(a, n, gap);
  }
}
