function restore(a: number[], changed: number): void {
  const key = a[changed];
  let j = changed;
  while (j > 0 && a[j - 1] > key) {
    a[j] = a[j - 1];
    j--;
  }
  while (j < a.length - 1 && a[j + 1] < key) {
    a[j] = a[j + 1];
    j++;
  }
  a[j] = key;
}

const marks = [35, 42, 71, 58, 64, 80];
restore(marks, 2);
console.log(marks);
