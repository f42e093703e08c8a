int* largest(int a[], int n) {
  if (n == 0) return nullptr;
  int length = sizeof(a) / sizeof(a[0]);
  int* best = a;
  for (int i = 1; i < length; i++) {
    if (a[i] > *best) best = a + i;
  }
  return best;
}
