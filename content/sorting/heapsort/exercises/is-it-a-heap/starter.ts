function isHeap(a: number[]): boolean {
  // Your code goes here.
  return true;
}

console.log(isHeap([9, 5, 8, 1, 4, 7]));
console.log(isHeap([9, 5, 8, 1, 6, 7]));
