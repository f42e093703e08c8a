import { check, numbersIn, type Mistakes, type Program } from "stepbook/checks";

const largest = (t: Program, values: number[]) => t.call("largest", [values]);

export const checks = [
  check("Returns the largest value", async (t) => {
    const values = t.array(() => t.int(1, 99), { min: 1 });
    const run = await largest(t, values);
    t.returns(run, Math.max(...values));
    t.unchanged(run);
  }),
  check("Copes with zero, negative and huge values", async (t) => {
    const values = t.numbers({ min: 1 });
    t.returns(await largest(t, values), Math.max(...values));
  }),
];

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "unset-best": (_t, { problem }) => problem?.kind === "uninitialized",
  async "prints-it"(t) {
    const { returned, output } = await largest(t, [3, 9, 4]);
    return returned === undefined && numbersIn(output).includes(9);
  },
  "finds-smallest": async (t) => (await largest(t, [5, 9, 2, 7, 4])).returned === 2,
  "starts-at-zero": async (t) => (await largest(t, [-5, -2])).returned === 0,
  "compares-neighbours": async (t) => (await largest(t, [9, 2, 7, 4])).returned === 7,
};
