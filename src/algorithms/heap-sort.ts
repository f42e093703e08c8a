export function heapSort(a: number[]): void {
  heapify(a);
  for (let size = a.length - 1; size > 0; size--) {
    // The root is the largest value left in the heap.
    // #say The root, {a[size]}, was the largest in the heap, so it moves to index {size}.
    [a[0], a[size]] = [a[size], a[0]];
    siftDown(a, 0, size);
  }
}

// Makes every parent at least as large as its children.
export function heapify(a: number[]): void {
  const lastParent = Math.floor(a.length / 2) - 1;
  for (let i = lastParent; i >= 0; i--) {
    siftDown(a, i, a.length);
  }
}

function siftDown(a: number[], i = 0, size = a.length) {
  while (2 * i + 1 < size) {
    let child = 2 * i + 1;
    if (child + 1 < size && a[child + 1] > a[child]) {
      child++;
    }
    // #say if true: No child of {a[i]} is larger than it is, so it stops moving down.
    if (a[i] >= a[child]) return;
    [a[i], a[child]] = [a[child], a[i]];
    i = child;
  }
}
