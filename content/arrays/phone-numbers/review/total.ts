export function total(a: number[], start: number) {
  let sum = 0;
  for (let i = start; i < a.length; i += 2) {
    sum += a[i];
  }
  return sum;
}
