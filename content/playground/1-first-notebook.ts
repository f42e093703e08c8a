// Stepbook notebook, format 1: A first notebook

// %% [markdown]
// This page is yours. Click in a cell to change it, and
// press **Run** or **Shift+Enter** to run it.

// %%
const scores = [62, 91, 48, 77, 85, 53];
console.log(scores.length, "scores");

// %% [markdown]
// A cell can use whatever the cells above it declare.
// Press **Step through** to watch this one look for the
// best score.

// %%
let best = 0;
for (let i = 1; i < scores.length; i++) {
  if (scores[i] > scores[best]) {
    best = i;
  }
}
console.log("The best is", scores[best]);

// %% [markdown]
// The book’s own algorithms are here too. Every run starts
// again from the top of the page. Run this cell and then
// change a score above: its output is marked as out of date.

// %%
import { quickSort } from "stepbook/algorithms/quick-sort";

quickSort(scores);
console.log(scores);
