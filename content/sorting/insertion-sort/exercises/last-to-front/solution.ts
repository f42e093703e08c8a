function lastToFront(a: number[]): void {
  const key = a[a.length - 1];
  for (let j = a.length - 1; j > 0; j--) {
    a[j] = a[j - 1];
  }
  a[0] = key;
}

const hand = [4, 6, 8, 1];
lastToFront(hand);
console.log(hand);
