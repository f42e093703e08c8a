#include <utility>
using namespace std;

// Sorts a[lo..hi].
void quickSortHoare(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int pivot = a[(lo + hi) / 2];
  int i = lo;
  int j = hi;
  // Close in from both ends until i and j cross.
  while (i <= j) {
    while (a[i] < pivot) i++;
    while (a[j] > pivot) j--;
    if (i <= j) {
      swap(a[i], a[j]);
      i++;
      j--;
    }
  }
  quickSortHoare(a, lo, j);
  quickSortHoare(a, i, hi);
}
