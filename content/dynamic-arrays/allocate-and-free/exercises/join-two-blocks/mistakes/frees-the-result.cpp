// The caller must delete[] the result.
int* join(int* a, int aLength, int* b, int bLength) {
  int* joined = new int[aLength + bLength];
  for (int i = 0; i < aLength; i++) {
    joined[i] = a[i];
  }
  for (int i = 0; i < bLength; i++) {
    joined[aLength + i] = b[i];
  }
  delete[] joined;
  return joined;
}
