import { alloc, free } from "stepbook";

const scores = alloc<number>(2);
scores[0] = 70;
scores[1] = 64;
free(scores);

const pin = alloc<number>(2);
pin[0] = 4821;
pin[1] = 9035;
console.log(scores[0]);
free(pin);
