import { alloc, free, type Block } from "stepbook";

// The caller must free the result.
function backwards(values: number[]): Block<number> {
  const n = values.length;
  const result = alloc<number>(n);
  for (let i = 0; i < n; i++) {
    result[n - 1 - i] = values[i];
  }
  return result;
}

const block = backwards([10, 20, 30]);
console.log(block);
free(block);
