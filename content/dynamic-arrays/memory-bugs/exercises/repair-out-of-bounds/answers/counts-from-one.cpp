int* backwards(const int* values, int n) {
  int* result = new int[n];
  for (int i = 1; i <= n; i++) result[n - i] = values[i - 1];
  return result;
}
