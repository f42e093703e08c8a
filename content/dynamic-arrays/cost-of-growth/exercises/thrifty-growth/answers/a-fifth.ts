function grow(capacity: number): number {
  return Math.max(1, Math.ceil(capacity * 1.2));
}

console.log(grow(0), grow(1), grow(10), grow(1000));
