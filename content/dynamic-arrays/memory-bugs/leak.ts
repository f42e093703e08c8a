import { alloc, free } from "stepbook";

// #region main
let row = alloc<number>(1);
row[0] = 1;
for (let n = 2; n <= 3; n++) {
  row = alloc<number>(n);
  row[0] = n;
}
free(row);
// #endregion
