import { check, type Mistakes } from "stepbook/checks";

// Each check runs the student's code, and says what should
// come of it, in either language. In C++ an array's size
// is filled in. Stepbook's docs/exercises.md lists all that `t` can do.
export const checks = [
  check("Adds up any array", async (t) => {
    const values = t.array(() => t.int(-99, 99));
    const run = await t.call("total", [values]);
    const sum = values.reduce((a, b) => a + b, 0);
    t.returns(run, sum);
    t.unchanged(run);
  }),
];

// One test for each file in mistakes/. It is true of an
// answer that makes that mistake.
export const mistakes: Mistakes = {
  "skips-the-first": async (t) => (await t.call("total", [[100, 20, 3]])).returned === 23,
};
