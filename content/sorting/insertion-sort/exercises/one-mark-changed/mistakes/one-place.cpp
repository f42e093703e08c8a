void restore(int a[], int n, int changed) {
  int key = a[changed];
  int j = changed;
  if (j > 0 && a[j - 1] > key) {
    a[j] = a[j - 1];
    j--;
  }
  if (j < n - 1 && a[j + 1] < key) {
    a[j] = a[j + 1];
    j++;
  }
  a[j] = key;
}
