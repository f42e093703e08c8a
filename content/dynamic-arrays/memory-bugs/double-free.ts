import { alloc, free } from "stepbook";

// #region main
const marks = alloc<number>(2);
marks[0] = 62;
marks[1] = 48;
const backup = marks;

free(marks);
free(backup);
// #endregion
