function sortGroups(a: number[], gap: number): void {
  for (let i = gap; i < a.length; i++) {
    const key = a[i];
    let j = i;
    while (j >= gap && a[j - gap] > key) {
      a[j] = a[j - gap];
      j -= gap;
    }
    a[j] = key;
  }
}

function shellSort(a: number[]): void {
  let gap = Math.floor(a.length / 3);
  while (gap > 0) {
    sortGroups(a, gap);
    gap = Math.floor(gap / 3);
  }
}
