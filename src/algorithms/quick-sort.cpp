#include <utility>
using namespace std;

// Lomuto's partition. Returns the pivot's final index.
int partition(int a[], int lo, int hi) {
  // #say The last value, {pivot}, is taken as the pivot.
  int pivot = a[hi];
  // Everything from lo up to i - 1 is below the pivot.
  int i = lo;
  for (int j = lo; j < hi; j++) {
    // #say if false: {a[j]} is not below the pivot, {pivot}, so it stays on the right.
    if (a[j] < pivot) {
      swap(a[i], a[j]);
      i++;
    }
  }
  // #say The smaller values are all before index {i}, so that is the final place of {pivot}.
  swap(a[i], a[hi]);
  return i;
}

// Sorts a[lo..hi].
void quickSort(int a[], int lo, int hi) {
  // #say if true: One value, or none, is in order already: this is the base case.
  // #say if false: Indexes {lo} to {hi} hold more than one value, so there is work to do.
  if (lo >= hi) return;
  int p = partition(a, lo, hi);
  // #say The pivot, {a[p]}, is in its place. A new call sorts the values to its left.
  quickSort(a, lo, p - 1);
  // #say Now a new call sorts the values to the right of the pivot, {a[p]}.
  quickSort(a, p + 1, hi);
}
