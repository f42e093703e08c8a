import { check, type Mistakes, type Program } from "stepbook/checks";
import { USUAL, alphabetOf, type Constants } from "../../referee/checks.ts";

async function codeOf(t: Program, constants: Constants, seed = 1): Promise<string[]> {
  return (await t.run({ read: ["code"], constants, seed })).variables.code as string[];
}

const LONG = { SIZE: 80, LETTERS: 3 };

export const checks = [
  check("Holds SIZE letters", async (t) => {
    for (const constants of [USUAL, { SIZE: 1, LETTERS: 2 }, { SIZE: 7, LETTERS: 9 }]) {
      const code = await codeOf(t, constants);
      t.ok(Array.isArray(code), "`code` should be an array, declared at the top level.");
      t.equal(code.length, constants.SIZE, "`code` has the wrong length.");
      const strays = [...code].filter((letter) => !alphabetOf(constants.LETTERS).includes(letter));
      t.equal(strays, [], "`code` holds values that are not among the allowed letters.");
    }
  }),
  check("Draws each letter afresh", async (t) => {
    const code = await codeOf(t, LONG);
    t.equal([...new Set(code)].sort(), alphabetOf(3), "A code this long should use every letter.");
    t.ok(code.join() !== (await codeOf(t, LONG, 2)).join(), "The code is the same on every run.");
  }),
];

export const mistakes: Mistakes = {
  "no-repeats": (_t, { check: name, problem }) =>
    name === "Draws each letter afresh" && problem?.kind === "steps",
  "fixed-at-four": async (t) => (await codeOf(t, LONG)).length === 4,
  "one-letter": async (t) => {
    const codes = [];
    for (const seed of [1, 2, 3]) codes.push(await codeOf(t, { SIZE: 9, LETTERS: 26 }, seed));
    return codes.every((code) => new Set(code).size === 1) && new Set(codes.flat()).size > 1;
  },
};
