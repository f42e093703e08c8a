import { check, type Mistakes, type Program } from "stepbook/checks";

/** Whether the answer is right, and only the leak is wrong. */
async function leaks(t: Program, rolls: number[]): Promise<boolean> {
  const { problems, returned } = await t.call("anyRepeats", [rolls, 6], { allow: ["leak"] });
  return problems.length > 0 && returned === (new Set(rolls).size !== rolls.length);
}

export const checks = [
  check("Finds a repeat, and frees what it allocates", async (t) => {
    const sides = t.pick([4, 6, 12]);
    const rolls = t.array(() => t.int(1, sides), {
      max: 5,
    });
    const run = await t.call("anyRepeats", [rolls, sides]);
    t.returns(run, new Set(rolls).size < rolls.length);
  }),
  check("Has a slot for the lowest face and the highest", async (t) => {
    t.returns(await t.call("anyRepeats", [[1, 20, 1], 20]), true);
    t.returns(await t.call("anyRepeats", [[20, 1, 20], 20]), true);
  }),
  check("Keeps track in a block", async (t) => {
    const run = await t.call("anyRepeats", [[2, 6, 1], 6]);
    t.returns(run, false);
    t.ok(
      run.trace.blocks.some(({ life }) => life.bornAt > 0),
      "The answer is right, but your function never calls `alloc`.",
    );
  }),
];

export const mistakes: Mistakes = {
  "never-cleared": (_t, { problem }) => problem?.kind === "uninitialized",
  "one-slot-short": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "never-frees": (t) => leaks(t, [1, 2]),
  "leaks-on-a-repeat": (t) => leaks(t, [1, 1]),
};
