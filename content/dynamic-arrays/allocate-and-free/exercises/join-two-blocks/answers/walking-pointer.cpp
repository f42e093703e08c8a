int* join(const int a[], int n, const int b[], int m) {
  int* all = new int[n + m];
  int* p = all;
  while (n-- > 0) *p++ = *a++;
  while (m-- > 0) *p++ = *b++;
  return all;
}
