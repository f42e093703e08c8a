import { check, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("bubbleSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];

export const checks = [
  check("Puts any array in order", async (t) => {
    const values = t.array(() => t.int(-9, 99));
    t.equal(await after(t, values), sorted(values), "The array is not as it should be afterwards.");
  }),
  check("Carries the smallest value all the way from the end", async (t) => {
    t.equal(await after(t, [2, 3, 4, 5, 1]), [1, 2, 3, 4, 5], "The array is not yet in order.");
  }),
];

export const mistakes: Mistakes = {
  "loses-a-value": async (t) => new Set(await after(t, [3, 1, 4, 2])).size < 4,
  async "sorts-a-copy"(t) {
    const { args, returned } = await sort(t, [3, 1, 2]);
    return same(args[0], [3, 1, 2]) && same(returned, [1, 2, 3]);
  },
  descending: async (t) => same(await after(t, [3, 1, 4, 2]), [4, 3, 2, 1]),
  "misses-last-pair": async (t) => same(await after(t, [4, 3, 2, 1]), [2, 3, 4, 1]),
  "misses-first-pair": async (t) => same(await after(t, [4, 2, 1, 3]), [4, 1, 2, 3]),
};
