import { alloc, free } from "stepbook";

// #region main
const scores = alloc<number>(2);
scores[0] = 70;
scores[1] = 64;
const best = scores;

free(scores);
if (best !== null) console.log(best[0]);
// #endregion
