import { linearSearch } from "stepbook/algorithms/linear-search";

const a = [14, 3, 27, 9, 21, 3, 35, 18];
for (const target of [14, 3, 21, 18, 20]) {
  console.log(linearSearch(a, target));
}
