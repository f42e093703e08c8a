void sortTemperatures(int a[], int n) {
  int count[101] = {};
  for (int i = 0; i < n; i++) {
    count[a[i]]++;
  }
  int next = 0;
  for (int i = 0; i < 101; i++) {
    for (int k = 0; k < count[i]; k++) {
      a[next] = i;
      next++;
    }
  }
}
