// Moves a to a block that is one slot longer.
void append(int*& a, int& n, int value) {
  int* bigger = new int[n + 1];
  for (int i = 0; i < n; i++) {
    bigger[i] = a[i];
  }
  bigger[n] = value;
  delete a;
  a = bigger;
  n++;
}
