import { exponentialSearch } from "stepbook/algorithms/exponential-search";

const a = [2, 5, 8, 12, 16, 23, 31, 38, 44, 56, 63];
for (const target of [2, 5, 23, 44, 63, 1, 30, 99]) {
  console.log(exponentialSearch(a, target));
}
