#include <utility>
using namespace std;

void bubbleSort(int a[], int n) {
  int swaps;
  do {
    swaps = 0;
    for (int i = 1; i < n; i++) {
      if (a[i - 1] > a[i]) {
        swap(a[i - 1], a[i]);
        swaps++;
      }
    }
  } while (swaps > 0);
}
