function randomizeList(
  record: number[][],
  calls: number,
): void {
  // Your loop goes here.
}

const week = [
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0],
];
randomizeList(week, 300);
console.table(week);
