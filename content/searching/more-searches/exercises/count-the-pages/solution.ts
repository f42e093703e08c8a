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
  // Now page hi does not. Close the gap.
  while (hi - lo > 1) {
    const mid = Math.floor((lo + hi) / 2);
    if (hasPage(mid)) {
      lo = mid;
    } else {
      hi = mid;
    }
  }
  return lo;
}

function testSite(page: number): boolean {
  return page >= 1 && page <= 37;
}

console.log(countPages(testSite));
