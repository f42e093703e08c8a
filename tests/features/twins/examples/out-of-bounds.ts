import { alloc, free } from "stepbook";

const p = alloc<number>(2);
console.log("allocated");
p[2] = 1;
free(p);
