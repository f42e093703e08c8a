import { alloc, free } from "stepbook";

const block = alloc<number>(3);
block[0] = 7;
free(block);
console.log(block[0]);
