import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";

const after = async (t: Program, values: number[]) =>
  (await t.call("lastToFront", [values])).args[0];

async function moves(t: Tester, values: number[]): Promise<void> {
  const expected = [...values.slice(-1), ...values.slice(0, -1)];
  const run = await t.call("lastToFront", [values]);
  t.equal(run.args[0], expected, "The array is not as it should be afterwards.");
  t.staysInside(run);
}

export const checks = [
  check("Works for a short array", async (t) => {
    for (const values of [[4, 6, 8, 1], [9, 2], [7]]) await moves(t, values);
  }),
  check("Works for any array", (t) => moves(t, t.numbers({ min: 1 }))),
];

export const mistakes: Mistakes = {
  "from-the-front": async (t) => same(await after(t, [4, 6, 8, 1]), [1, 4, 4, 4]),
  "shifts-left": async (t) => same(await after(t, [4, 6, 8, 1]), [1, 1, 1, 1]),
};
