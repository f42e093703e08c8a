function restore(a: number[], changed: number): void {
  const key = a[changed];
  let j = changed;
  while (j > 0 && a[j - 1] > key) {
    a[j] = a[j - 1];
    j--;
  }
  a[j] = key;
}
