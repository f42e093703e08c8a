import { check, type Mistakes, type Program } from "stepbook/checks";

const VALUES = {
  andy: 24,
  area: 0,
  ab: 1,
  arc: 2,
  ax: 23,
  zz: 50,
  c: 4,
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
    const word = ALPHABET[first] + t.word({ max: 8 }) + ALPHABET[last];
    t.returns(await t.call("wordValue", [word]), first + last);
  }),
];

export const mistakes: Mistakes = {
  "fourth-letter": async (t) => (await valueOf(t, "aaaza")) === 25,
  "past-the-end": async (t) => Number.isNaN(await valueOf(t, "andy")),
  "every-letter": async (t) => (await valueOf(t, "aza")) !== (await valueOf(t, "aaa")),
  "one-97": async (t) => (await valueOf(t, "area")) === 97,
};
