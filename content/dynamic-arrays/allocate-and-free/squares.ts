import { alloc, free, type Block } from "stepbook";

// #region main
// The caller must free the result.
function squares(n: number): Block<number> {
  const block = alloc<number>(n);
  for (let i = 0; i < n; i++) {
    block[i] = i * i;
  }
  return block;
}

const table = squares(4);
console.log(table[3]);
free(table);
// #endregion
