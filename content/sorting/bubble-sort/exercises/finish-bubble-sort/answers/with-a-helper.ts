function swap(list: number[], i: number, j: number): void {
  [list[i], list[j]] = [list[j], list[i]];
}

const bubbleSort = (list: number[]): void => {
  let end = list.length;
  while (end > 1) {
    for (let k = 1; k < end; k++) {
      if (list[k] < list[k - 1]) swap(list, k, k - 1);
    }
    end--;
  }
};

// The built-in sort, but only in a test of the student's own.
console.log([3, 1, 2].sort());
