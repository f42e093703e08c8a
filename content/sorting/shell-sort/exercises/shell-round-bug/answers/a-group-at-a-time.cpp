#include <utility>
using namespace std;

void sortGroups(int a[], int n, int gap) {
  for (int start = 0; start < gap; start++)
    for (int i = start + gap; i < n; i += gap)
      for (int j = i; j >= gap; j -= gap) {
        if (a[j - gap] <= a[j]) break;
        swap(a[j - gap], a[j]);
      }
}

void shellSort(int a[], int n) {
  for (int gap = n / 2; gap > 0; gap /= 2)
    sortGroups(a, n, gap);
}
