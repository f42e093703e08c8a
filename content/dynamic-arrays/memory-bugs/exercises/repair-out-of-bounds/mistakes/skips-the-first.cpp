// The caller must delete[] the result.
int* backwards(int values[], int n) {
  int* result = new int[n];
  for (int i = 1; i < n; i++) {
    result[n - i] = values[i];
  }
  return result;
}
