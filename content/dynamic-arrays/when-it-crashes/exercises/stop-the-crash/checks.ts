import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";

type List = { value: number; next: List } | null;

const listOf = (values: number[]): List =>
  values.reduceRight<List>((next, value) => ({ value, next }), null);

const averageOf = (t: Program, values: number[]) => t.call("average", [listOf(values)]);

async function averages(t: Tester, values: number[]): Promise<void> {
  const run = await averageOf(t, values);
  const total = values.reduce((sum, value) => sum + value, 0);
  t.returns(run, Math.trunc(total / values.length) || 0);
  t.unchanged(run);
}

export const checks = [
  check("Averages a short list", (t) => averages(t, [4, 8, 30])),
  check("Works for one node", (t) => averages(t, [7])),
  check("Gives 0 for an empty list", (t) => averages(t, [])),
  check("Works for any list", (t) =>
    averages(
      t,
      t.array(() => t.int(-99, 99), { min: 1 }),
    ),
  ),
];

export const mistakes: Mistakes = {
  "misses-the-last": async (t) => (await averageOf(t, [4, 8, 30])).returned === 6,
  "divides-by-zero": (_t, { check: name, problem }) =>
    name === "Gives 0 for an empty list" && problem?.kind === "arithmetic",
};
