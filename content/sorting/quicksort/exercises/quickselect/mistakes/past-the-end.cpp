#include <utility>
using namespace std;

// Returns where the pivot ends up.
int partition(int a[], int lo, int hi) {
  int pivot = a[hi];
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

int select(int a[], int n, int k) {
  int lo = 0;
  int hi = n;
  while (lo < hi) {
    int p = partition(a, lo, hi);
    if (p == k) return a[p];
    if (p < k) {
      lo = p + 1;
    } else {
      hi = p - 1;
    }
  }
  return a[k];
}
