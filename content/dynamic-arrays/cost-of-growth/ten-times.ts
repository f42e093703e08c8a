import { copiesAdding } from "./adding.ts";

const few = copiesAdding(100, 1000);
const many = copiesAdding(100, 10000);
const times = many / few;

// To the nearest power of ten.
console.log(10 ** Math.round(Math.log10(times)));
