int countPages(bool hasPage(int)) {
  // Page lo exists, or lo is 0. Page hi may not.
  int lo = 0;
  int hi = 1;
  while (hasPage(hi)) {
    lo = hi;
    hi *= 2;
  }
  while (hasPage(lo + 1)) lo++;
  return lo;
}
