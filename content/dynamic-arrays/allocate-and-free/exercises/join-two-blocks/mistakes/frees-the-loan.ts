import { alloc, free, type Block } from "stepbook";

function release(block: Block<number>) {
  free(block);
}

// The caller must free the result.
function join(
  a: Block<number>,
  b: Block<number>,
): Block<number> {
  const joined = alloc<number>(a.length + b.length);
  for (let i = 0; i < a.length; i++) {
    joined[i] = a[i];
  }
  for (let i = 0; i < b.length; i++) {
    joined[a.length + i] = b[i];
  }
  release(a);
  release(b);
  return joined;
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
