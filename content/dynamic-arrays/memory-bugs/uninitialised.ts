import { alloc, free } from "stepbook";

// #region main
const votes = alloc<number>(3);
votes[1]++;
console.log(votes[1]);
free(votes);
// #endregion
