int main() {
  int a[5] = {10, 20, 30, 40, 50};
  int* p = a;
  int* q = &a[3];
  p++;
  (*p)++;
  q = p + 1;
  p += 3;
  q--;
}
