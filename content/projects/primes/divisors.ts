function divisors(n: number): number[] {
  const found: number[] = [];
  for (let d = 1; d <= n; d++) {
    const remainder = n % d;
    if (remainder === 0) {
      found.push(d);
    }
  }
  return found;
}
