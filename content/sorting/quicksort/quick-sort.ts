import { quickSort } from "stepbook/algorithms/quick-sort";

const a = [7, 2, 8, 1, 6, 3, 9, 5, 2];
quickSort(a);
console.log(a.join(" "));
