#include <utility>
using namespace std;

void selectionSort(int a[], int n) {
  for (int last = n - 1; last > 0; last--) {
    int max = 0;
    for (int j = 1; j <= last; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    swap(a[last], a[max]);
  }
}
