int countPages(bool hasPage(int)) {
  int lo = 0;
  int hi = 1000000;
  while (hi - lo > 1) {
    int mid = (lo + hi) / 2;
    if (hasPage(mid)) {
      lo = mid;
    } else {
      hi = mid;
    }
  }
  return lo;
}
