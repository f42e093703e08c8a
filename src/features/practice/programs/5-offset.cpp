int main() {
  int a[5] = {3, 1, 4, 0, 2};
  int* p = a + 2;
  int* q = &p[1];
  p[-1] = 7;
  p = a + *q;
  *q = *p + 1;
  q = q - 2;
  p = &a[*p];
}
