function countCalls(
  record: number[][],
  day: number,
): number {
  let total = 0;
  for (let row = 0; row < record.length; row++) {
    total = total + record[day][row];
  }
  return total;
}

const week = [
  [3, 1, 4, 0, 2, 0, 0],
  [5, 2, 6, 3, 1, 1, 0],
];
console.log(countCalls(week, 2));
