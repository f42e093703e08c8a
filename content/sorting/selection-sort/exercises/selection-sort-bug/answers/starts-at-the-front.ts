function selectionSort(a: number[]): void {
  for (let last = a.length - 1; last > 0; last--) {
    let max = 0;
    for (let j = 1; j <= last; j++) {
      if (a[j] > a[max]) {
        max = j;
      }
    }
    [a[last], a[max]] = [a[max], a[last]];
  }
}
