#include <utility>
using namespace std;

void bubbleSort(int a[], int n) {
  for (int pass = 1; pass < n; pass++) {
    bool swapped = false;
    // #say if false: The largest value left, {a[n - pass]}, has reached index {n - pass}, so this
    // #say if false: pass ends.
    for (int i = 0; i < n - pass; i++) {
      if (a[i] > a[i + 1]) {
        swap(a[i], a[i + 1]);
        swapped = true;
      }
    }
    // No swaps: everything is already in order.
    // #say if true: That pass swapped nothing, so every pair is in order: the sort can stop.
    // #say if false: That pass swapped something, so the array may not be in order yet.
    if (!swapped) return;
  }
}
