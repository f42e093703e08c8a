import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("selectionSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];

export const checks = [
  check("Puts the largest value last, wherever it starts", async (t) => {
    for (const values of [
      [3, 5, 4, 1, 2],
      [3, 4, 5, 1, 2],
    ])
      t.equal(await after(t, values), sorted(values), "The array is not in order afterwards.");
  }),
  check("Puts any array in order", async (t) => {
    const values = t.array(() => t.int(-9, 30));
    t.equal(await after(t, values), sorted(values), "The array is not as it should be afterwards.");
  }),
  check("Makes at most one swap a pass", async (t) => {
    for (const values of [range(1, 9).reverse(), [...range(2, 9), 1], [5, 6, 7, 8, 1, 2, 3, 4]])
      t.atMost(await sort(t, values), 2 * (values.length - 1), "writes");
  }),
];

export const mistakes: Mistakes = {
  async "swaps-in-the-loop"(t) {
    const run = await sort(t, [5, 6, 7, 8, 1, 2, 3, 4]);
    return same(run.args[0], range(1, 9)) && run.writes > 14;
  },
  "takes-the-first": async (t) => (await after(t, [2, 3, 1]))[2] === 2,
};
