import { check, show, type Mistakes, type Program } from "stepbook/checks";
import { allComeUp, pairsIn } from "../../../checks.ts";
import { USUAL, alphabetOf, storesInside, type Constants } from "../../referee/checks.ts";

async function codeOf(t: Program, constants: Constants, seed = 1): Promise<string[]> {
  const code = (await t.run({ read: ["code"], constants, seed })).variables.code as string[];
  // A C++ student may end it as a C string, so as to print it whole.
  return t.language === "cpp" && code?.at(-1) === "\0" ? code.slice(0, -1) : code;
}

export const checks = [
  check("Holds SIZE letters", async (t) => {
    for (const constants of [USUAL, { SIZE: 1, LETTERS: 2 }, { SIZE: 7, LETTERS: 9 }]) {
      const code = await codeOf(t, constants);
      t.ok(Array.isArray(code), "There is no array named `code` where the starter has it.");
      t.equal(code.length, constants.SIZE, "`code` has the wrong length.");
      const allowed = alphabetOf(constants.LETTERS);
      t.ok(
        [...code].every((letter) => allowed.includes(letter)),
        "`code` holds values that are not among the allowed letters.",
        { expected: `letters from A to ${allowed.at(-1)}`, actual: show(code) },
      );
    }
  }),
  check("Picks each letter separately", async (t) => {
    for (const LETTERS of [3, 26]) {
      const letters = [];
      for (const seed of [1, 2, 3, 4])
        letters.push(...(await codeOf(t, { SIZE: 250, LETTERS }, seed)));
      t.evenly(letters, alphabetOf(LETTERS));
    }
    t.ok(
      pairsIn(await codeOf(t, { SIZE: 250, LETTERS: 3 })).size === 9,
      "Each letter depends on the one before. Any letter should be able to follow any, even itself.",
    );
    await allComeUp(t, "the code", ["AA", "AB", "BA", "BB"], async (seed) =>
      (await codeOf(t, { SIZE: 2, LETTERS: 2 }, seed)).join(""),
    );
  }),
  check("Stays inside the array", async (t) => {
    storesInside(t, await t.run({ constants: USUAL }), USUAL.SIZE);
  }),
];

export const mistakes: Mistakes = {
  "no-repeats": (_t, { check: name, problem }) =>
    name === "Picks each letter separately" && problem?.kind === "steps",
  "fixed-at-four": async (t) => (await codeOf(t, { SIZE: 7, LETTERS: 9 })).length === 4,
  "always-a": async (t) => {
    if (!(await codeOf(t, USUAL))[0]) return false;
    const letters = await t.sample("randomChar", [], 20);
    return letters.returned.every((letter) => letter === "A");
  },
  "never-seeded": async (t) => {
    const [first, second] = [await codeOf(t, USUAL, 1), await codeOf(t, USUAL, 2)];
    return new Set(first).size > 1 && first.join() === second.join();
  },
  "one-letter": async (t) => {
    const codes = [];
    for (const seed of [1, 2, 3]) codes.push(await codeOf(t, { SIZE: 9, LETTERS: 26 }, seed));
    return codes.every((code) => new Set(code).size === 1) && new Set(codes.flat()).size > 1;
  },
};
