import { alloc, free, type Block } from "stepbook";

// The caller must free the result.
function join(
  a: Block<number>,
  b: Block<number>,
): Block<number> {
  return [...a, ...b];
}

const a = alloc<number>(2);
a[0] = 10;
a[1] = 20;
const b = alloc<number>(1);
b[0] = 30;

const both = join(a, b);
console.log(both);
free(a);
free(b);
free(both);
