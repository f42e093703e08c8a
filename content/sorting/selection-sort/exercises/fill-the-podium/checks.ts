import {
  check,
  range,
  same,
  sorted,
  SORTS,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";
import { mixed, rising } from "../../../sort-checks.ts";

const fill = (t: Program, scores: number[], k: number) =>
  t.call("podium", [scores, k], { ban: SORTS });

async function fillsRightly(t: Tester, scores: number[], k: number) {
  const run = await fill(t, scores, k);
  const [after] = run.args;
  const best = sorted(scores).reverse().slice(0, k);
  t.equal(after.slice(0, k), best, "These are not the scores that belong on the podium.");
  t.equal(sorted(after), sorted(scores), "The array no longer holds the same scores.");
  return run;
}

export const checks = [
  check("Brings the highest scores to the front, and keeps the rest", async (t) => {
    const scores = t.numbers({ min: 1 });
    const k = t.int(1, scores.length);
    await fillsRightly(t, scores, k);
  }),
  check("Copes with ties, negative scores and no prizes", async (t) => {
    await fillsRightly(t, [4, 9, 2, 9, 4], 3);
    await fillsRightly(t, [-5, -2, -8, -1], 2);
    await fillsRightly(t, [3, 7], 0);
    await fillsRightly(t, [], 0);
  }),
  check("Writes only to places that the array has", async (t) => {
    const { trace, steps } = await fill(t, [4, 9, 2], 3);
    for (const event of range(1, steps + 1).flatMap((step) => trace.at(step).events)) {
      if (event.kind === "write" && event.place.kind === "item")
        t.ok(
          event.place.index >= 0,
          `Your code writes to \`${event.label}\`, which is outside the array.`,
        );
    }
  }),
  check("Stays within the budget", async (t) => {
    for (const scores of [range(1, 17), mixed(rising(16))]) {
      for (const k of [3, 1, 8]) {
        const run = await fillsRightly(t, scores, k);
        t.atMost(run, k * 16, "comparisons");
        t.atMost(run, 2 * k, "writes");
      }
    }
  }),
];

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "lowest-first": async (t) => same((await fill(t, [3, 4, 1, 2], 2)).args[0].slice(0, 2), [1, 2]),
  "loses-a-score": async (t) => new Set((await fill(t, [3, 1, 4, 2], 2)).args[0]).size < 4,
  async "swaps-as-it-goes"(t) {
    const run = await fill(t, range(1, 9), 1);
    return run.args[0][0] === 8 && run.writes >= 14 && run.comparisons <= 8;
  },
  async "sorts-everything"(t) {
    const run = await fill(t, [3, 6, 1, 5, 2, 4], 1);
    return same(run.args[0], [6, 5, 4, 3, 2, 1]);
  },
};
