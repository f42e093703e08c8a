function total(a: number[]): number {
  let sum = 0;
  // Your loop goes here.
  return sum;
}

console.log(total([5, 2, 7]));
