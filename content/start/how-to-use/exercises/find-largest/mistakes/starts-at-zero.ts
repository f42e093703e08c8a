function largest(values: number[]): number {
  let best = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] > best) {
      best = values[i];
    }
  }
  return best;
}

console.log(largest([3, 9, 4]));
