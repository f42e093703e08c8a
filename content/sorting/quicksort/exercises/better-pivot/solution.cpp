#include <iostream>
#include <utility>
using namespace std;

// Returns where the pivot ends up.
int partition(int a[], int lo, int hi) {
  int mid = (lo + hi) / 2;
  swap(a[mid], a[hi]);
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

void quickSort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int p = partition(a, lo, hi);
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi);
}

int main() {
  int numbers[] = {1, 2, 3, 4, 5, 6, 7};
  quickSort(numbers, 0, 6);
  for (int i = 0; i < 7; i++) {
    cout << numbers[i] << " ";
  }
  cout << endl;
}
