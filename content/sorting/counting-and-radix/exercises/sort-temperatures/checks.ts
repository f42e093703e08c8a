import { check, range, same, type Mistakes, type Program } from "stepbook/checks";
import { mixed, sortWith } from "../../../sort-checks.ts";

const { after, sorts } = sortWith("sortTemperatures");

export const checks = [
  check("Puts the readings in order", async (t) => {
    await sorts(
      t,
      t.array(() => t.int(-6, 6)),
    );
  }),
  check("Takes the hottest and the coldest", async (t) => {
    await sorts(t, [50, 0, -50, 50, -50]);
    await sorts(t, [-12, -40, -12]);
  }),
  check("Sorts 300 readings in 6000 steps, by counting", async (t) => {
    const values = mixed(range(0, 300).map((i) => (i < 260 ? (i % 101) - 50 : 17)));
    const run = await sorts(t, values);
    t.atMost(run, 6000, "steps");
    // That leaves room to find the coldest and the hottest first, but not to sort.
    t.ok(
      run.comparisons <= 4 * values.length,
      "Your code compares the readings with each other. Count them instead.",
    );
  }),
];

/** With no counter for the first reading, TypeScript loses it and C++ goes out of bounds. */
async function lacksCounter(t: Program, values: number[]): Promise<boolean> {
  const run = await t.call("sortTemperatures", [values], { allow: ["out-of-bounds"] });
  return (
    run.problems.some(({ kind }) => kind === "out-of-bounds") || !run.args[0].includes(values[0])
  );
}

export const mistakes: Mistakes = {
  "unset-counters": (_t, { problem }) => problem?.kind === "uninitialized",
  "still-shifted": async (t) => same(await after(t, [2, 1]), [51, 52]),
  "negative-index": async (t) =>
    same(await after(t, [2, 1]), [1, 2]) && lacksCounter(t, [-3, 2, 1]),
  "one-counter-short": async (t) =>
    same(await after(t, [49, 1]), [1, 49]) && lacksCounter(t, [50, 1]),
  "drops-repeats": async (t) => same((await after(t, [2, 1, 1])).slice(0, 2), [1, 2]),
};
