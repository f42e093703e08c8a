import { alloc, free } from "stepbook";

// #region main
const n = 3;
const tens = alloc<number>(n);
for (let i = 0; i <= n; i++) {
  tens[i] = 10 * i;
}
free(tens);
// #endregion
