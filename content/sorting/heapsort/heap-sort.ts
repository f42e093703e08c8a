import { heapSort } from "stepbook/algorithms/heap-sort";

const a = [3, 5, 2, 8, 9, 7, 4, 1, 6, 5];
heapSort(a);
console.log(a.join(" "));
