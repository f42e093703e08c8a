function total(a: number[], i: number): number {
  if (i === a.length) return 0;
  return a[i] + total(a, i + 1);
}

const squares: number[] = [];
for (let i = 0; i < 200; i++) squares.push(i * i);
console.log(total(squares, 0));
