import { alloc, free } from "stepbook";

const count = 3;
const scores = alloc<number>(count);
scores[0] = 70;
scores[1] = 85;
scores[2] = 64;
console.log(scores[0] + scores[1] + scores[2]);
free(scores);
