#include <utility>
using namespace std;

void selectionSort(int a[], int n) {
  for (int last = n - 1; last > 0; last--) {
    for (int j = 0; j < last; j++) {
      if (a[j] > a[last]) {
        swap(a[last], a[j]);
      }
    }
  }
}
