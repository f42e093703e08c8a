function sortTemperatures(a: number[]): void {
  let min = 50;
  for (let i = 0; i < a.length; i++) {
    if (a[i] < min) min = a[i];
  }
  const count: number[] = [];
  for (let v = 0; v <= 100; v++) count.push(0);
  for (const value of a) count[value - min]++;
  for (let v = 1; v <= 100; v++) count[v] += count[v - 1];
  const copy = a.slice();
  for (let i = copy.length - 1; i >= 0; i--) {
    const slot = copy[i] - min;
    count[slot]--;
    a[count[slot]] = copy[i];
  }
}
