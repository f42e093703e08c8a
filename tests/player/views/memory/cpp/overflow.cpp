int main() {
  int before = 1;
  int a[3] = {0, 0, 0};
  int after = 2;
  for (int i = 0; i <= 3; i++) a[i] = 10 * i;
  return before + after;
}
