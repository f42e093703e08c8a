import { check, type Mistakes, type Program } from "stepbook/checks";
import { sameTwice } from "../../../checks.ts";

const VALUES = {
  andy: 24,
  area: 0,
  ab: 1,
  arc: 2,
  ax: 23,
  zz: 50,
  c: 4,
  z: 50,
};
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const valueOf = async (t: Program, word: string) => (await t.call("wordValue", [word])).returned;

export const checks = [
  check("Is right from the lowest value to the highest", async (t) => {
    for (const [word, value] of Object.entries(VALUES)) {
      t.returns(await t.call("wordValue", [word]), value);
    }
  }),
  check("Is right for any word", async (t) => {
    const [first, last] = [t.int(0, 25), t.int(0, 25)];
    const word = ALPHABET[first] + t.word({ max: 24 }) + ALPHABET[last];
    t.returns(await t.call("wordValue", [word]), first + last);
  }),
  check("Gives the same result when called again", (t) => sameTwice(t, "wordValue", ["kofi"])),
];

export const mistakes: Mistakes = {
  "fourth-letter": async (t) => (await valueOf(t, "aaaza")) === 25,
  "past-the-end": async (t) =>
    Object.is(await valueOf(t, "andy"), t.language === "cpp" ? 97 - 194 : NaN),
  // A `string` object has 24 bytes here, and 32 with g++.
  "sizeof-word": async (t) => (await valueOf(t, "a".repeat(23) + "z".repeat(9) + "a")) === 25,
  "every-letter": async (t) =>
    Number(await valueOf(t, "aazaaa")) - Number(await valueOf(t, "aaaaaa")) === 25,
  "one-97": async (t) => (await valueOf(t, "area")) === 97,
};
