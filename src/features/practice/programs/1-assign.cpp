int main() {
  int a = 1, b = 2, c = 3;
  int* p = &a;
  int* q = &b;
  *p = *q;
  p = q;
  q = &c;
  *p = 9;
  p = nullptr;
}
