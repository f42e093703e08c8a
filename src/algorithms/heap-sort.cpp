#include <utility>
using namespace std;

void siftDown(int a[], int i, int size) {
  while (2 * i + 1 < size) {
    int child = 2 * i + 1;
    if (child + 1 < size && a[child + 1] > a[child]) {
      child++;
    }
    // #say if true: No child of {a[i]} is larger than it is, so it stops moving down.
    if (a[i] >= a[child]) return;
    swap(a[i], a[child]);
    i = child;
  }
}

// Makes every parent at least as large as its children.
void heapify(int a[], int n) {
  int lastParent = n / 2 - 1;
  for (int i = lastParent; i >= 0; i--) {
    siftDown(a, i, n);
  }
}

void heapSort(int a[], int n) {
  heapify(a, n);
  for (int size = n - 1; size > 0; size--) {
    // The root is the largest value left in the heap.
    // #say The root, {a[size]}, was the largest in the heap, so it moves to index {size}.
    swap(a[0], a[size]);
    siftDown(a, 0, size);
  }
}
