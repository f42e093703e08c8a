import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("bubbleSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];

export const checks = [
  check("Still puts any array in order", async (t) => {
    const values = t.array(() => t.int(-9, 99));
    t.equal(await after(t, values), sorted(values), "The array is not as it should be afterwards.");
  }),
  check(
    "Makes one pass over sorted values",
    async (t) => {
      const values = sorted(t.array(() => t.int(1, 20), { min: 2, max: 16 }));
      t.atMost(await sort(t, values), values.length - 1, "comparisons");
    },
    { cases: 5 },
  ),
  check(
    "Stops after the first pass that swaps nothing",
    async (t) => {
      const n = t.int(6, 16);
      t.atMost(await sort(t, [n, ...range(1, n)]), 2 * (n - 1), "comparisons");
    },
    { cases: 3 },
  ),
];

export const mistakes: Mistakes = {
  "stops-mid-pass": async (t) => same(await after(t, [1, 3, 2]), [1, 3, 2]),
  async "remembers-last-pair"(t) {
    const sortsReversed = same(await after(t, [4, 3, 2, 1]), [1, 2, 3, 4]);
    return sortsReversed && same(await after(t, [3, 2, 1, 4]), [2, 1, 3, 4]);
  },
  async "never-resets"(t) {
    const inOrder = await sort(t, range(1, 9));
    const oneSwap = await sort(t, [2, 1, ...range(3, 9)]);
    return inOrder.comparisons === 7 && oneSwap.comparisons >= 28;
  },
};
