function countPages(
  hasPage: (page: number) => boolean,
): number {
  // Page lo exists, or lo is 0. Page hi may not.
  let lo = 0;
  let hi = 1;
  while (hasPage(hi)) {
    lo = hi;
    hi *= 2;
  }
  return lo;
}
