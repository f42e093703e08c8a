function largest(values: number[]): number {
  let best = values[0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < best) {
      best = values[i];
    }
  }
  return best;
}

console.log(largest([3, 9, 4]));
