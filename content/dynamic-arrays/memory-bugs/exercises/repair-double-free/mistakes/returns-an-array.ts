import { alloc, free, type Block } from "stepbook";

// The caller must free the result, and still owns a.
function padded(a: Block<number>, width: number) {
  if (a.length >= width) return [...a];
  const result = alloc<number>(width);
  for (let i = 0; i < result.length; i++) {
    result[i] = i < a.length ? a[i] : 0;
  }
  return result;
}

const digits = alloc<number>(2);
digits[0] = 4;
digits[1] = 7;
const wide = padded(digits, 2);
console.log(wide);
free(digits);
free(wide);
