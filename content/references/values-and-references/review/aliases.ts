export function show(x: number, y: number) {
  const a = { score: x };
  let b = a;
  b.score += 10;
  const c = b;
  b = { score: y };
  console.log(a.score, b.score, c.score);
}
