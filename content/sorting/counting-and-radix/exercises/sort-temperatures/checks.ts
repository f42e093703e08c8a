import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("sortTemperatures", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];
const WRONG = "The array is not as it should be afterwards.";

export const checks = [
  check("Puts the readings in order", async (t) => {
    const values = t.array(() => t.int(-6, 6));
    t.equal(await after(t, values), sorted(values), WRONG);
  }),
  check("Takes the hottest and the coldest", async (t) => {
    t.equal(await after(t, [50, 0, -50, 50, -50]), [-50, -50, 0, 50, 50], WRONG);
  }),
  check("Sorts 300 readings in 6000 steps", async (t) => {
    const values = range(0, 300).map((i) => ((i * 37) % 101) - 50);
    const run = await sort(t, values);
    t.equal(run.args[0], sorted(values), WRONG);
    t.atMost(run, 6000, "steps");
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
