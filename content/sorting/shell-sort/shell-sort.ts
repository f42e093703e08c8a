import { shellSort } from "stepbook/algorithms/shell-sort";

const a = [7, 5, 8, 6, 3, 2, 4, 1, 5];
shellSort(a);
for (const value of a) {
  console.log(value);
}
