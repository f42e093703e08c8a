import { check, type Mistakes, type Tester } from "stepbook/checks";
import { allocator, keepsInBlock } from "../../../block-checks.ts";

async function expectTotal(t: Tester, costs: number[], days: number) {
  const run = await t.call("spentBy", [costs, days]);
  t.returns(
    run,
    costs.slice(0, days).reduce((sum, cost) => sum + cost, 0),
  );
  t.unchanged(run);
  return run;
}

export const checks = [
  check("Adds up the first days, reading only slots that it has written", async (t) => {
    // A total of huge numbers would not fit in an `int`.
    const costs = t.language === "cpp" ? t.array(() => t.int(-99, 9999)) : t.numbers();
    await expectTotal(t, costs, t.int(0, costs.length));
  }),
  check("Works for no days, and for all of them", async (t) => {
    const costs = [6, 0, -2, 6, 13];
    for (const days of [0, 1, 2, costs.length]) await expectTotal(t, costs, days);
  }),
  check("Still keeps its totals in a block", async (t) => {
    const run = await expectTotal(t, [5, 12, 7, 3], 3);
    t.ok(
      keepsInBlock(run, 24),
      `The answer is right, but it is not in a block from ${allocator(t)}.`,
    );
  }),
];

export const mistakes: Mistakes = {
  "drops-the-free": (_t, { problem }) => problem?.kind === "leak",
  "starts-with-day-one": async (t) => (await t.call("spentBy", [[4, 10], 2])).returned === 18,
};
