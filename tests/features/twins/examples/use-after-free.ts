import { alloc, free } from "stepbook";

const p = alloc<number>(2);
console.log("allocated");
free(p);
p[0] = 1;
