import { check, type Mistakes, type Program } from "stepbook/checks";
import { USUAL, checkCount, score } from "../../referee/checks.ts";

const NAME = "checkCharactersAndPosition";
const count = (t: Program, code: string, guess: string) => t.call(NAME, [[...code], [...guess]]);

export const checks = [
  check("Counts the letters that are in place", (t) => checkCount(t, NAME, "rightPlace", USUAL)),
  check("Copes with repeated letters", async (t) => {
    for (const pair of "ABCD/AAAA AABB/BBAA AABC/AABC ABCD/FBCD".split(" ")) {
      const [code, guess] = pair.split("/");
      t.returns(await count(t, code, guess), score(code, guess).rightPlace);
    }
  }),
  check(
    "Follows SIZE and LETTERS",
    async (t) => {
      await checkCount(t, NAME, "rightPlace", {
        SIZE: 9,
        LETTERS: 9,
      });
    },
    { cases: 8 },
  ),
];

export const mistakes: Mistakes = {
  assigns: async (t) => {
    const { args } = await count(t, "ABCD", "BCDA");
    return String(args[0]) === String(args[1]);
  },
  "one-too-far": async (t) => (await count(t, "ABCD", "ABCD")).returned === 5,
  anywhere: async (t) => (await count(t, "ABCD", "BCDA")).returned === 4,
  "stops-at-first-miss": async (t) => (await count(t, "ABCD", "ABFD")).returned === 2,
};
