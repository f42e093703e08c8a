// How the cost of recording TypeScript grows with the length of the run.
import { holdGrowth } from "./growth.ts";
import { sortReversed } from "./reference.ts";

await holdGrowth(sortReversed);
