import { selectionSort } from "stepbook/algorithms/selection-sort";

const a = [5, 3, 7, 2, 6, 1, 5];
selectionSort(a);
for (const value of a) {
  console.log(value);
}
