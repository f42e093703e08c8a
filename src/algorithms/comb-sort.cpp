#include <algorithm>
#include <utility>
using namespace std;

void combSort(int a[], int n) {
  int gap = n;
  bool swapped = false;
  while (gap > 1 || swapped) {
    // Divide the gap by 1.3, rounding down.
    // At a gap of 1, this is bubble sort.
    gap = max(1, gap * 10 / 13);
    swapped = false;
    for (int i = 0; i + gap < n; i++) {
      int j = i + gap;
      if (a[i] > a[j]) {
        swap(a[i], a[j]);
        swapped = true;
      }
    }
  }
}
