function add(heap: number[], value: number): void {
  heap.push(value);
  // Now mend the heap.
}

const waiting = [9, 5, 8, 1, 4, 7];
add(waiting, 12);
console.log(waiting);
