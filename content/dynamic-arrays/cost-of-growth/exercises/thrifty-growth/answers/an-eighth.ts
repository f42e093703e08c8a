function grow(capacity: number): number {
  return Math.floor(capacity * 1.125) + 4;
}

console.log(grow(0), grow(1), grow(10), grow(1000));
