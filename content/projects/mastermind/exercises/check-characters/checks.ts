import { check, type Mistakes, type Program } from "stepbook/checks";
import { USUAL, checkCount, score } from "../../referee/checks.ts";

const NAME = "checkCharacters";
const count = (t: Program, code: string, guess: string) => t.call(NAME, [[...code], [...guess]]);

export const checks = [
  check("Counts the right letters", (t) => checkCount(t, NAME, "rightLetters", USUAL)),
  check("Copes with repeated letters", async (t) => {
    for (const pair of "ABCD/AAAA AAAA/ABCD AABB/BBAA CDEF/CCDD AABC/AABC ABCD/CDEE".split(" ")) {
      const [code, guess] = pair.split("/");
      t.returns(await count(t, code, guess), score(code, guess).rightLetters);
    }
  }),
  check(
    "Follows SIZE and LETTERS",
    async (t) => {
      await checkCount(t, NAME, "rightLetters", {
        SIZE: 9,
        LETTERS: 9,
      });
    },
    { cases: 8 },
  ),
];

export const mistakes: Mistakes = {
  "crosses-off": async (t) => (await count(t, "ABCD", "DCBA")).args.flat().join("") !== "ABCDDCBA",
  "counts-twice": async (t) =>
    Number((await count(t, "ABCD", "AAAA")).returned) > 1 ||
    Number((await count(t, "AAAA", "ABCD")).returned) > 1,
  "each-letter-once": async (t) => (await count(t, "AABB", "BBAA")).returned === 2,
  "leaves-out-placed": async (t) => (await count(t, "ABCD", "BACD")).returned === 2,
};
