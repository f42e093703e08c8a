function bubbleSort(a: number[]): void {
  let swaps: number;
  do {
    swaps = 0;
    for (let i = 1; i < a.length; i++) {
      if (a[i - 1] > a[i]) {
        [a[i - 1], a[i]] = [a[i], a[i - 1]];
        swaps++;
      }
    }
  } while (swaps > 0);
}
