function sortTemperatures(a: number[]): void {
  // count[0] is for -50, and count[100] is for 50.
  const count: number[] = new Array(101).fill(0);
  for (const degrees of a) {
    count[degrees + 50]++;
  }
  let next = 0;
  for (let i = 0; i < count.length; i++) {
    for (let k = 0; k < count[i]; k++) {
      a[next] = i;
      next++;
    }
  }
}
