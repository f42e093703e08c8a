function grow(capacity: number): number {
  return capacity * 1.25 + 1;
}

console.log(grow(0), grow(1), grow(10), grow(1000));
