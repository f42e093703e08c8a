import { check, enoughDraws, type Mistakes, type Program } from "stepbook/checks";
import { alphabetOf } from "../../referee/checks.ts";

async function drawn(t: Program, LETTERS: number): Promise<string[]> {
  const run = await t.sample<string>("randomChar", [], enoughDraws(LETTERS), {
    constants: { LETTERS },
  });
  return [...new Set(run.returned)].sort();
}

export const checks = [
  check("Gives each of A to F, and nothing else", async (t) => {
    t.equal(
      await drawn(t, 6),
      alphabetOf(6),
      "Over many calls, these are the values that came up.",
    );
  }),
  check("Follows LETTERS", async (t) => {
    for (const letters of [2, 26]) {
      t.equal(
        await drawn(t, letters),
        alphabetOf(letters),
        "Over many calls, these are the values that came up.",
      );
    }
  }),
  check("Favours no letter", async (t) => {
    const { returned } = await t.sample("randomChar", [], 1500, { constants: { LETTERS: 3 } });
    // A fair answer strays this far, over eight standard deviations, less than once in 10¹⁵ runs.
    for (const letter of alphabetOf(3)) {
      const times = returned.filter((each) => each === letter).length;
      t.ok(
        Math.abs(times - 500) < 150,
        `In 1500 calls, ${letter} came up too often or too seldom.`,
        {
          expected: "about 500 times",
          actual: `${times} times`,
        },
      );
    }
  }),
];

export const mistakes: Mistakes = {
  "cheats-the-ends": async (t) => {
    const { returned } = await t.sample("randomChar", [], 1500, { constants: { LETTERS: 3 } });
    const times = (letter: string) => returned.filter((each) => each === letter).length;
    return times("B") > 650 && Math.min(times("A"), times("C")) > 250;
  },
  "returns-number": async (t) => typeof (await t.call("randomChar", [])).returned === "number",
  "one-too-far": async (t) => (await drawn(t, 6)).join("") === "ABCDEFG",
  "fixed-at-six": async (t) => (await drawn(t, 5)).join("") === "ABCDEF",
};
