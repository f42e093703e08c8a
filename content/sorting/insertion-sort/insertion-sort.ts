import { insertionSort } from "stepbook/algorithms/insertion-sort";

const a = [5, 2, 7, 4, 5, 1];
insertionSort(a);
for (const value of a) {
  console.log(value);
}
