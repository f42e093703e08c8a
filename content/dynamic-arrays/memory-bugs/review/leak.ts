import { alloc, free } from "stepbook";

export function work(n: number) {
  let a = alloc<number>(n);
  const b = alloc<number>(n);
  let old = a;
  a = b;
  if (n % 3 === 0) {
    free(old);
  } else if (n % 3 === 1) {
    old = b;
  }
  free(a);
}
