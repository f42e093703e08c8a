function sortByLength(a: string[]): void {
  for (let i = 1; i < a.length; i++) {
    const key = a[i];
    let j = i;
    while (j > 0 && key.length < a[j - 1].length) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = key;
  }
}
