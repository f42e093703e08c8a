function selectionSort(a: number[]): void {
  for (let last = a.length - 1; last > 0; last--) {
    for (let j = 0; j < last; j++) {
      if (a[j] > a[last]) {
        [a[last], a[j]] = [a[j], a[last]];
      }
    }
  }
}
