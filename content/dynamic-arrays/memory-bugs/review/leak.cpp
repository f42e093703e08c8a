void work(int n) {
  int* a = new int[n];
  int* b = new int[n];
  int* old = a;
  a = b;
  if (n % 3 == 0) {
    delete[] old;
  } else if (n % 3 == 1) {
    old = b;
  }
  delete[] a;
}
