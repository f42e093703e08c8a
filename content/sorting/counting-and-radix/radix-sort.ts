import { radixSort } from "stepbook/algorithms/radix-sort";

const a = [170, 45, 75, 90, 802, 24, 2, 66, 1000];
radixSort(a);
console.log(a.join(" "));
