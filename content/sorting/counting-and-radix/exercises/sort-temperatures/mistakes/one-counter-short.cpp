void sortTemperatures(int a[], int n) {
  int count[100] = {};
  for (int i = 0; i < n; i++) {
    count[a[i] + 50]++;
  }
  int next = 0;
  for (int i = 0; i < 100; i++) {
    for (int k = 0; k < count[i]; k++) {
      a[next] = i - 50;
      next++;
    }
  }
}
