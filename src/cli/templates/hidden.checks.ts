// Hidden checks for EXERCISE. They are run in marking, after the exercise's own, and never published.
// Write them as in any checks.ts. They may import "stepbook/checks", and files in this folder.
import { check } from "stepbook/checks";

export const checks = [
  check("Say here what a right answer does", async (t) => {
    const run = await t.call("functionName", [[3, 1, 2]]);
    t.returns(run, 3);
  }),
];
