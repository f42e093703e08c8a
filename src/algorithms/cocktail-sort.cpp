#include <utility>
using namespace std;

void cocktailSort(int a[], int n) {
  int lo = 0;
  int hi = n - 1;
  while (lo < hi) {
    bool swapped = false;
    // Carry the largest value to the right...
    for (int i = lo; i < hi; i++) {
      if (a[i] > a[i + 1]) {
        swap(a[i], a[i + 1]);
        swapped = true;
      }
    }
    if (!swapped) return;
    hi--;

    swapped = false;
    // ...then the smallest to the left.
    for (int i = hi; i > lo; i--) {
      if (a[i - 1] > a[i]) {
        swap(a[i - 1], a[i]);
        swapped = true;
      }
    }
    if (!swapped) return;
    lo++;
  }
}
