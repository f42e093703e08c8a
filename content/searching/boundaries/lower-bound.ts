import { lowerBound } from "stepbook/algorithms/lower-bound";
import { upperBound } from "stepbook/algorithms/upper-bound";

const a = [2, 3, 4, 4, 4, 4, 4, 6, 6, 7];
for (const target of [1, 2, 4, 5, 7, 9]) {
  const lower = lowerBound(a, target);
  const upper = upperBound(a, target);
  console.log(lower, upper - lower);
}
