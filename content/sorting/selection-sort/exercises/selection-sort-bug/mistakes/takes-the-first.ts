function selectionSort(a: number[]): void {
  for (let last = a.length - 1; last > 0; last--) {
    let max = last;
    for (let j = 0; j < last; j++) {
      if (a[j] > a[last]) {
        max = j;
        break;
      }
    }
    [a[last], a[max]] = [a[max], a[last]];
  }
}
