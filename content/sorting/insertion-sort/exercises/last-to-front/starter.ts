function lastToFront(a: number[]): void {
  // Your code goes here.
}

const hand = [4, 6, 8, 1];
lastToFront(hand);
console.log(hand);
