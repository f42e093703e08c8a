function podium(a: number[], k: number): void {
  for (let i = 0; i < k; i++) {
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] > a[i]) {
        [a[i], a[j]] = [a[j], a[i]];
      }
    }
  }
}
