// The caller must delete[] the result.
int* backwards(int values[], int n) {
  int* result = new int[n + 1];
  for (int i = 0; i < n; i++) {
    result[n - i] = values[i];
  }
  return result;
}
