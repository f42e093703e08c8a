void exchange(int& a, int& b) {
  int kept = a;
  a = b;
  b = kept;
}

int main() {
  int x = 1;
  int row[3] = {7, 8, 9};
  exchange(x, row[1]);
  return 0;
}
