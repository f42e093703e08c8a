import { alloc, free } from "stepbook";

let scores = alloc<number>(3);
const ages = alloc<number>(2);
scores[0] = 70;
ages[0] = 19;

const bigger = alloc<number>(4);
bigger[0] = scores[0];
free(scores);
scores = bigger;

free(scores);
free(ages);
