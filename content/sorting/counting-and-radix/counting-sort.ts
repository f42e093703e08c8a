import { countingSort } from "stepbook/algorithms/counting-sort";

const a = [3, 1, 4, 1, 5, 0, 3];
countingSort(a);
console.log(a.join(" "));
