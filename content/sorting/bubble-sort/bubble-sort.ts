import { bubbleSort } from "stepbook/algorithms/bubble-sort";

const a = [5, 9, 2, 7, 3, 6];
bubbleSort(a);
for (const value of a) {
  console.log(value);
}
