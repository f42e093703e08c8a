import { alloc, free } from "stepbook";

export function work(n: number) {
  let row = alloc<number>(1);
  if (n < 4) {
    return;
  }
  if (n > 6) {
    row = alloc<number>(n);
  }
  free(row);
}
