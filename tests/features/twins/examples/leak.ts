import { alloc } from "stepbook";

const p = alloc<number>(2);
console.log("allocated");
p[0] = 1;
