function add(heap: number[], value: number): void {
  let i = heap.length;
  heap.push(value);
  while (i > 0 && heap[(i - 1) >> 1] < value) {
    heap[i] = heap[(i - 1) >> 1];
    i = (i - 1) >> 1;
  }
  heap[i] = value;
}
