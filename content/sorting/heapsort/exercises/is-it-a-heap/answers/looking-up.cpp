bool isHeap(int* a, int n) {
  bool ok = true;
  for (int child = 1; child < n && ok; child++)
    ok = a[child] <= a[(child - 1) / 2];
  return ok;
}
