import { alloc, free } from "stepbook";

let p = alloc<number>(4);
p[0] = 7;
p = alloc<number>(2);
const kept = alloc<number>(3);
kept[0] = 1;
free(p);
