// Uneven, but every cell can be picked.
const upTo = (n: number) => Math.round(Math.random() * n);

function randomizeList(record: number[][], calls: number) {
  while (calls-- > 0) {
    record[upTo(record.length - 1)][upTo(6)]++;
  }
}
