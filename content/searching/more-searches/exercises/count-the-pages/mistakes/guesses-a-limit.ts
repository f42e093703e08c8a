function countPages(
  hasPage: (page: number) => boolean,
): number {
  let lo = 0;
  let hi = 1000000;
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
