import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("radixSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];
const sorts = async (t: Program, values: number[]) => same(await after(t, values), sorted(values));
const WRONG = "The array is not as it should be afterwards.";

export const checks = [
  check("Sorts values of two digits", async (t) => {
    t.equal(await after(t, [47, 12, 43, 15]), [12, 15, 43, 47], WRONG);
  }),
  check("Sorts values of different lengths", async (t) => {
    for (const values of [[100, 7, 42], [10, 3], [1, 0], [20, 1000000, 305], []]) {
      t.equal(await after(t, values), sorted(values), WRONG);
    }
  }),
  check(
    "Puts any array in order",
    async (t) => {
      const values = t.array(() => t.int(0, 999));
      t.equal(await after(t, values), sorted(values), WRONG);
    },
    { cases: 8 },
  ),
  check("Still sorts by digits", async (t) => {
    const values = range(0, 40).map((i) => (i * 37) % 100);
    // Finding the largest value may take a comparison for each.
    const { comparisons } = await sort(t, values);
    t.ok(comparisons <= values.length + 10, "Your code compares the values with each other.");
  }),
];

export const mistakes: Mistakes = {
  "a-round-short": async (t) => (await sorts(t, [47, 12, 43, 15])) && !(await sorts(t, [100, 7])),
  "reverses-ties": async (t) => (await sorts(t, [10, 3])) && !(await sorts(t, [47, 12, 43, 15])),
};
