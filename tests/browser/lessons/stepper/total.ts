import { sum } from "./sum.ts";

const marks = [70, 55, 82];
const total = sum(marks);
console.log("Total:", total);
