import { alloc, free, type Block } from "stepbook";

function release(block: Block<number>) {
  free(block);
}

// The caller must free the result, and still owns a.
function padded(a: Block<number>, width: number) {
  const length = Math.max(a.length, width);
  const result = alloc<number>(length);
  for (let i = 0; i < result.length; i++) {
    result[i] = i < a.length ? a[i] : 0;
  }
  release(a);
  return result;
}

const digits = alloc<number>(2);
digits[0] = 4;
digits[1] = 7;
const wide = padded(digits, 2);
console.log(wide);
free(digits);
free(wide);
