export function smallest(a: number[]): number {
  let best = a[0];
  for (let i = 1; i < a.length; i++) {
    if (a[i] < best) {
      best = a[i];
    }
  }
  return best;
}
