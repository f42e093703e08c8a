#include <iostream>
using namespace std;

int countPages(bool hasPage(int)) {
  // Page lo exists, or lo is 0. Page hi may not.
  int lo = 0;
  int hi = 1;
  while (hasPage(hi)) {
    lo = hi;
    hi *= 2;
  }
  // Now page hi does not. Close the gap.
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

int main() {
  // A site to try it on.
  auto site = [](int page) { return page <= 37; };
  cout << countPages(site) << endl;
}
