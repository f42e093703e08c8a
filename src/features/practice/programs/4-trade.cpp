int main() {
  int a = 5, b = 8;
  int* p = &a;
  int* q = &b;
  int* t = p;
  p = q;
  q = t;
  t = nullptr;
  *p += *q;
}
