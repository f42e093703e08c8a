import { alloc, free } from "stepbook";

const tens = alloc<number>(3);
const savings = alloc<number>(2);
savings[0] = 500;
savings[1] = 750;
for (let i = 0; i <= 3; i++) {
  tens[i] = 10 * i;
}
free(tens);
free(savings);
