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
  int p = partition(a, 0, n - 1);
  if (k < p) return select(a, p, k);
  if (k == p) return a[p];
  return select(a + p + 1, n - p - 1, k - p - 1);
}
