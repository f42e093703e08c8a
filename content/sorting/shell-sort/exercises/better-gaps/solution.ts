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
  let gap = 1;
  while (3 * gap + 1 < a.length) {
    gap = 3 * gap + 1;
  }
  while (gap > 0) {
    sortGroups(a, gap);
    gap = Math.floor(gap / 3);
  }
}

const numbers = [7, 5, 8, 6, 3, 2, 4, 1];
shellSort(numbers);
console.log(numbers);
