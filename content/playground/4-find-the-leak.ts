// Stepbook notebook, format 1: Find the leak

// %% [markdown]
// `grow` moves some values to a block twice the size. It
// gets the right answer, and it has a bug.

// %%
import { alloc, free, type Block } from "stepbook";

function grow(old: Block<number>): Block<number> {
  const bigger = alloc<number>(2 * old.length);
  for (let i = 0; i < old.length; i++) {
    bigger[i] = old[i];
  }
  return bigger;
}

// %% [markdown]
// Step through the next cell to the moment at which the
// first block is lost. Then mend `grow` with one line.

// %%
let data = alloc<number>(2);
data[0] = 7;
data[1] = 9;
data = grow(data);
data[2] = 4;
console.log(data[0], data[1], data[2]);
free(data);
