int total(const int a[], int n, int start) {
  int sum = 0;
  for (int i = start; i < n; i += 2) {
    sum += a[i];
  }
  return sum;
}
