import { weekTotal } from "./week-total";

const record = [
  [3, 1, 4, 0, 2, 0, 0],
  [5, 2, 6, 3, 1, 1, 0],
];
console.log(weekTotal(record));
