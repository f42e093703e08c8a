import { alloc, free } from "stepbook";

let data = alloc<number>(2);
data[0] = 10;
data[1] = 20;

const bigger = alloc<number>(4);
bigger[0] = data[0];
bigger[1] = data[1];
free(data);
data = bigger;

data[2] = 30;
free(data);
