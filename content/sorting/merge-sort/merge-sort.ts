import { mergeSort } from "stepbook/algorithms/merge-sort";

const a = [5, 8, 2, 7, 4, 3, 6, 1, 5];
mergeSort(a);
console.log(a.join(" "));
