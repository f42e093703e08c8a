// Sorts marks from 0 to 5.
function sortMarks(a: number[]): void {
  const count = [0, 0, 0, 0, 0, 0];
  for (const mark of a) {
    count[mark]++;
  }
  let next = 0;
  for (let mark = 0; mark <= 5; mark++) {
    for (let k = 0; k < count[mark]; k++) {
      a[next] = mark;
      next++;
    }
  }
}
