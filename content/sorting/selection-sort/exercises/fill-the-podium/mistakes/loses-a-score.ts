function podium(a: number[], k: number): void {
  for (let i = 0; i < k; i++) {
    let max = i;
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    a[i] = a[max];
  }
}
