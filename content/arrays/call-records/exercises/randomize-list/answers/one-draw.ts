function randomizeList(t: number[][], n: number): void {
  if (n === 0) return;
  const cell = Math.trunc(Math.random() * t.length * 7);
  t[Math.floor(cell / 7)][cell % 7] += 1;
  randomizeList(t, n - 1);
}
