function largest(values: number[]): void {
  let best = values[0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] > best) {
      best = values[i];
    }
  }
  console.log(best);
}

console.log(largest([3, 9, 4]));
