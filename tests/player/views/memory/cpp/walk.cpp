int main() {
  int a[4] = {3, 1, 4, 1};
  int total = 0;
  int* end = a + 4;
  for (int* p = a; p != end; p++) {
    total += *p;
  }
  return 0;
}
