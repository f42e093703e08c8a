import { check, range, same, type Mistakes } from "stepbook/checks";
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

export const mistakes: Mistakes = {
  "still-shifted": async (t) => same(await after(t, [2, 1]), [51, 52]),
  "negative-index": async (t) =>
    same(await after(t, [2, 1]), [1, 2]) && !(await after(t, [-3, 2, 1])).includes(-3),
  "one-counter-short": async (t) =>
    same(await after(t, [49, 1]), [1, 49]) && !same(await after(t, [50, 1]), [1, 50]),
  "drops-repeats": async (t) => same((await after(t, [2, 1, 1])).slice(0, 2), [1, 2]),
};
