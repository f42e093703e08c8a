function sortGroups(a: number[], gap: number): void {
  for (let i = gap; i < a.length; i++) {
    const key = a[i];
    let j = i;
    if (j >= gap && a[j - gap] > key) {
      a[j] = a[j - gap];
      j -= gap;
    }
    a[j] = key;
  }
}
