import type { Mistakes, Program } from "stepbook/checks";
import { countingChecks } from "../../referee/checks.ts";

const NAME = "checkCharactersAndPosition";
const count = (t: Program, code: string, guess: string) => t.call(NAME, [[...code], [...guess]]);

const PAIRS = "ABCD/AAAA AABB/BBAA AABC/AABC ABCD/FBCD".split(" ");

export const checks = countingChecks(
  "Counts the letters that are in place",
  NAME,
  "rightPlace",
  PAIRS,
);

export const mistakes: Mistakes = {
  assigns: async (t) => {
    const { args } = await count(t, "ABCD", "BCDA");
    return String(args[0]) === String(args[1]);
  },
  "one-too-far": async (t, { problem }) =>
    problem?.kind === "out-of-bounds" || (await count(t, "ABCD", "ABCD")).returned === 5,
  anywhere: async (t) => (await count(t, "ABCD", "BCDA")).returned === 4,
  "stops-at-first-miss": async (t) => (await count(t, "ABCD", "ABFD")).returned === 2,
};
