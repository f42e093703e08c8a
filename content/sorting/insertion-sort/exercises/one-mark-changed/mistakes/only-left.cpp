void restore(int a[], int n, int changed) {
  int key = a[changed];
  int j = changed;
  while (j > 0 && a[j - 1] > key) {
    a[j] = a[j - 1];
    j--;
  }
  a[j] = key;
}
