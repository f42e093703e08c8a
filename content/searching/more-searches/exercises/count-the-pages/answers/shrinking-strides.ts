function countPages(
  hasPage: (page: number) => boolean,
): number {
  let stride = 1;
  while (hasPage(stride)) stride *= 2;
  let pages = 0;
  for (; stride >= 1; stride /= 2) {
    if (hasPage(pages + stride)) pages += stride;
  }
  return pages;
}
