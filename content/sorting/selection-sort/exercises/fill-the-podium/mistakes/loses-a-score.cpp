void podium(int a[], int n, int k) {
  for (int i = 0; i < k; i++) {
    int max = i;
    for (int j = i + 1; j < n; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    a[i] = a[max];
  }
}
