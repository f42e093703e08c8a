import { alloc, free } from "stepbook";

function choose(n: number, k: number): number {
  let row = alloc<number>(1);
  row[0] = 1;
  for (let r = 1; r <= n; r++) {
    const next = alloc<number>(r + 1);
    next[0] = 1;
    next[r] = 1;
    for (let i = 1; i < r; i++) {
      next[i] = row[i - 1] + row[i];
    }
    row = next;
    free(row);
  }
  const answer = row[k];
  free(row);
  return answer;
}

console.log(choose(4, 2));
