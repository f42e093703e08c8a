function restore(a: number[], changed: number): void {
  let i = changed;
  if (a[i] > a[i + 1]) {
    for (; a[i] > a[i + 1]; i++) {
      [a[i], a[i + 1]] = [a[i + 1], a[i]];
    }
  } else if (a[i] < a[i - 1]) {
    for (; a[i] < a[i - 1]; i--) {
      [a[i], a[i - 1]] = [a[i - 1], a[i]];
    }
  }
}
