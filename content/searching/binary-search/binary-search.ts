import { binarySearch } from "stepbook/algorithms/binary-search";

const a = [3, 8, 14, 21, 27, 35, 42, 58, 64, 77, 90];
for (const target of [3, 58, 90, 1, 60, 99]) {
  console.log(binarySearch(a, target));
}
