import { alloc, free } from "stepbook";

const p = alloc<number>(3);
const q = p;
p[0] = 1;
free(p);
console.log(q[0]);
