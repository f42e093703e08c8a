function countPages(
  hasPage: (page: number) => boolean,
): number {
  let pages = 0;
  while (hasPage(pages + 1)) {
    pages++;
  }
  return pages;
}

function testSite(page: number): boolean {
  return page >= 1 && page <= 37;
}

console.log(countPages(testSite));
