import type { Mistakes, Program } from "stepbook/checks";
import { countingChecks } from "../../referee/checks.ts";

const NAME = "checkCharacters";
const count = (t: Program, code: string, guess: string) => t.call(NAME, [[...code], [...guess]]);

const PAIRS = "ABCD/AAAA AAAA/ABCD AABB/BBAA CDEF/CCDD AABC/AABC ABCD/CDEE FFFE/EFFF".split(" ");

export const checks = countingChecks("Counts the right letters", NAME, "rightLetters", PAIRS);

export const mistakes: Mistakes = {
  "crosses-off": async (t) => (await count(t, "ABCD", "DCBA")).args.flat().join("") !== "ABCDDCBA",
  "counts-twice": async (t) =>
    (await count(t, "ABCD", "EEEE")).returned === 0 &&
    (Number((await count(t, "ABCD", "AAAA")).returned) > 1 ||
      Number((await count(t, "AAAA", "ABCD")).returned) > 1),
  "each-letter-once": async (t) => (await count(t, "AABB", "BBAA")).returned === 2,
  "leaves-out-placed": async (t) => (await count(t, "ABCD", "BACD")).returned === 2,
};
