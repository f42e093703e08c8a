#include <utility>
using namespace std;

// Returns where the pivot ends up.
int partition(int a[], int lo, int hi) {
  int pivot = a[(lo + hi) / 2];
  int i = lo;
  for (int j = lo; j < hi; j++) {
    if (a[j] < pivot) {
      swap(a[i], a[j]);
      i++;
    }
  }
  swap(a[i], a[hi]);
  return i;
}

void quickSort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int p = partition(a, lo, hi);
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi);
}
