int* largest(int a[], int n) {
  if (n == 0) return nullptr;
  int* best = a;
  for (int i = 1; i < n; i++) {
    if (a[i] > *best) *best = a[i];
  }
  return best;
}
