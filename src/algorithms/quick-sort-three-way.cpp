#include <utility>
using namespace std;

// Sorts a[lo..hi].
void quickSortThreeWay(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int pivot = a[(lo + hi) / 2];
  // Smaller values go left of lt, larger right of gt.
  int lt = lo;
  int gt = hi;
  int i = lo;
  while (i <= gt) {
    if (a[i] < pivot) {
      swap(a[lt], a[i]);
      lt++;
      i++;
    } else if (a[i] > pivot) {
      swap(a[i], a[gt]);
      gt--;
    } else {
      i++;
    }
  }
  quickSortThreeWay(a, lo, lt - 1);
  quickSortThreeWay(a, gt + 1, hi);
}
