function grow(capacity: number): number {
  return capacity + Math.floor(capacity / 4) + 1;
}

console.log(grow(0), grow(1), grow(10), grow(1000));
