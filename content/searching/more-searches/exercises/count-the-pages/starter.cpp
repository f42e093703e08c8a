#include <iostream>
using namespace std;

int countPages(bool hasPage(int)) {
  int pages = 0;
  while (hasPage(pages + 1)) {
    pages++;
  }
  return pages;
}

int main() {
  // A site to try it on.
  auto site = [](int page) { return page <= 37; };
  cout << countPages(site) << endl;
}
