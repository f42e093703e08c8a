import { check, same, sorted, type Mistakes, type Program } from "stepbook/checks";
import { mixed, rising } from "../../../sort-checks.ts";

const gap = (t: Program, times: number[]) => t.call("smallestGap", [times]);

function smallest(times: number[]): number {
  const inOrder = sorted(times);
  return Math.min(...inOrder.slice(1).map((time, i) => time - inOrder[i]));
}

export const checks = [
  check("Finds the smallest gap", async (t) => {
    const times = t.numbers({ min: 2 }).map(Math.abs);
    const run = await gap(t, times);
    t.returns(run, smallest(times));
    t.unchanged(run);
  }),
  check("Finds it at either end, and in a tie", async (t) => {
    for (const times of [
      [99, 300, 100, 200],
      [301, 90, 200, 300],
      [70, 95, 70],
      [9000, 5],
      [2e9, 0],
      [10.5, 9.75, 12, 10.25],
      [70, 70, 95, 99],
    ]) {
      t.returns(await gap(t, times), smallest(times));
    }
  }),
  check("Takes 200 runners in 20,000 steps", async (t) => {
    const times = mixed(rising(200)).map((time) => time + 1000);
    const run = await gap(t, times);
    t.returns(run, smallest(times));
    t.atMost(run, 20_000, "steps");
    // A built-in such as `Math.min` can go through the whole array in one step.
    t.ok(
      run.comparisons < 15_000,
      `Your code makes ${run.comparisons} comparisons, counting those of built-ins, so it is still O(n²).`,
    );
  }),
];

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "drops-the-fraction": async (t) => (await gap(t, [1.25, 3.75, 9])).returned === 2,
  "neighbours-unsorted": async (t) => (await gap(t, [10, 50, 90, 52, 99])).returned === 38,
  "skips-a-pair": async (t) =>
    (await gap(t, [10, 50, 90, 52, 99])).returned === 2 && (await gap(t, [10, 50])).returned !== 40,
  "sorts-as-text": async (t) =>
    (await gap(t, [10, 50, 12])).returned === 2 && (await gap(t, [99, 300, 100])).returned !== 1,
  "sorts-the-original": async (t) => same((await gap(t, [10, 50, 12])).args[0], [10, 12, 50]),
};
