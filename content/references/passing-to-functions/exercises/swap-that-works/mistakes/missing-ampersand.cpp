void swap(int a, int b) {
  int held = a;
  a = b;
  b = held;
}
