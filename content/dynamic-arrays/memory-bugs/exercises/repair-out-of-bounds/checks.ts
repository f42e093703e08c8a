import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { expectNewBlock, writesToBlocks } from "../../../block-checks.ts";

async function expectReversed(t: Tester, values: number[]): Promise<void> {
  if (t.language === "cpp") {
    return expectNewBlock(t, await t.call("backwards", [values]), values.toReversed());
  }
  const code = `
    import { free } from "stepbook";
    const result = backwards(values);
    const seen = [...result];
    free(result);
    return seen;`;
  const run = await t.drive(code, { values });
  t.returns(run, values.toReversed());
  t.unchanged(run);
  t.staysInside(run);
}

export const checks = [
  check("Fills the block in reverse, and stays inside it", (t) => expectReversed(t, t.numbers())),
  check("Keeps zeros and repeats", (t) => expectReversed(t, [0, 5, 5, -2, 0, 8, 5])),
];

/** Whether each of three values is written one slot too far along, beginning with `values[from]`. */
async function isOneTooFar(t: Program, from: number): Promise<boolean> {
  const run =
    t.language === "cpp"
      ? await t.call("backwards", [[10, 20, 30]])
      : await t.drive("backwards([10, 20, 30]);", {}, { allow: ["leak"] });
  const writes = [10, 20, 30].map((value, i) => ({ index: 3 - i, value }));
  return same(writesToBlocks(run).flat(), writes.slice(from));
}

export const mistakes: Mistakes = {
  "bigger-block": (t) => isOneTooFar(t, 0),
  "skips-the-first": (t) => isOneTooFar(t, 1),
};
