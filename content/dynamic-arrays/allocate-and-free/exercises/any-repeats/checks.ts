import { check, range, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { allocator, firstFault, isWrongDelete, writesToBlocks } from "../../../block-checks.ts";

/** Whether the answer is right, and only the leak is wrong. */
async function leaks(t: Program, rolls: number[]): Promise<boolean> {
  const { problems, returned } = await t.call("anyRepeats", [rolls, 6], { allow: ["leak"] });
  return problems.length > 0 && returned === (new Set(rolls).size !== rolls.length);
}

async function expectAnswer(t: Tester, rolls: number[], sides: number) {
  const run = await t.call("anyRepeats", [rolls, sides]);
  t.returns(run, new Set(rolls).size < rolls.length);
  t.unchanged(run);
  return run;
}

export const checks = [
  check("Finds a repeat, and frees what it allocates", async (t) => {
    const sides = t.pick([4, 6, 12]);
    await expectAnswer(
      t,
      t.array(() => t.int(1, sides), { max: 5 }),
      sides,
    );
  }),
  check("Has a slot for the lowest face and the highest", async (t) => {
    await expectAnswer(t, [1, 20, 1], 20);
    await expectAnswer(t, [20, 1, 20], 20);
    await expectAnswer(t, [1], 1);
    await expectAnswer(t, [1, 1, 1], 1);
    await expectAnswer(t, [1, 33, 65, 101, 257, 360], 360);
  }),
  check(
    "Finds a repeat after every face has come up",
    async (t) => {
      const sides = t.int(2, 20);
      const rolls = t.shuffle(range(1, sides + 1));
      await expectAnswer(t, rolls, sides);
      await expectAnswer(t, [...rolls, t.pick(rolls)], sides);
    },
    { cases: 4 },
  ),
  check("Keeps track in a block", async (t) => {
    const first = writesToBlocks(await expectAnswer(t, [2, 6, 1], 6));
    t.ok(first.length > 0, `The answer is right, but your function never uses ${allocator(t)}.`);
    const second = writesToBlocks(await expectAnswer(t, [5, 3, 4], 6));
    t.ok(!same(first, second), "The answer is right, but the faces are not noted in your block.");
  }),
];

export const mistakes: Mistakes = {
  "wrong-delete": (_t, failure) => isWrongDelete(failure),
  "never-cleared": (_t, { problem }) => problem?.kind === "uninitialized",
  async "one-slot-short"(t) {
    const fault = await firstFault(t, [(options) => t.call("anyRepeats", [[9], 9], options)]);
    // The starter tries a die of six sides.
    return fault?.kind === "out-of-bounds" && fault.slots === (fault.isInOwnRun ? 6 : 9);
  },
  "never-frees": (t) => leaks(t, [1, 2]),
  "leaks-on-a-repeat": (t) => leaks(t, [1, 1]),
};
