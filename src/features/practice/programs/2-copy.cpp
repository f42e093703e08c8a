int main() {
  int x = 4, y = 7;
  int* p = &y;
  int* q = p;
  p = &x;
  *q = *p;
  int* r = nullptr;
  r = q;
  q = p;
}
