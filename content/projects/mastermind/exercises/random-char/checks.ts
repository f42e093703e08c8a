import { check, enoughDraws, type Mistakes, type Program } from "stepbook/checks";
import { allComeUp, pairsIn } from "../../../checks.ts";
import { alphabetOf } from "../../referee/checks.ts";

async function draws(t: Program, LETTERS: number, times: number): Promise<string[]> {
  return (await t.sample<string>("randomChar", [], times, { constants: { LETTERS } })).returned;
}

const drawn = async (t: Program, LETTERS: number) =>
  [...new Set(await draws(t, LETTERS, enoughDraws(LETTERS)))].sort();

const BY_CODE = {
  typescript: /fromCharCode|fromCodePoint/,
  cpp: /(65|'A')\)?\s*\+|[+=({]\s*(65|'A')/,
};

const CAME_UP = "Over many calls, these are the values that came up.";

export const checks = [
  check("Gives each of A to F, and nothing else", async (t) => {
    t.equal(await drawn(t, 6), alphabetOf(6), CAME_UP);
  }),
  check("Follows LETTERS", async (t) => {
    for (const letters of [1, 2, 26])
      t.equal(await drawn(t, letters), alphabetOf(letters), CAME_UP);
  }),
  check("Favours no letter", async (t) => {
    t.evenly(await draws(t, 3, 1500), alphabetOf(3));
    t.evenly(await draws(t, 21, 4000), alphabetOf(21));
  }),
  check("Picks a new word in every call", async (t) => {
    t.ok(
      pairsIn(await draws(t, 3, 2 * enoughDraws(9))).size === 9,
      "Each letter depends on the one before. Any letter should be able to follow any, even itself.",
    );
    await allComeUp(t, "the first letter", alphabetOf(3), async (seed) => {
      return (await t.call<string>("randomChar", [], { constants: { LETTERS: 3 }, seed })).returned;
    });
  }),
  check("Works the letter out from its code", async (t) => {
    // The letters may be worked out ahead of the call, so only the text shows how.
    const { source } = (await t.call("randomChar", [])).case.request;
    t.ok(
      BY_CODE[t.language].test(source),
      "The letters are right, but the task is to work them out from their character codes.",
    );
  }),
];

export const mistakes: Mistakes = {
  "seeds-each-time": async (t, failure) =>
    /randomChar\(\)\s*\{[^}]*srand/.test(failure.case?.request.source ?? "") &&
    (await drawn(t, 6)).length === 1,
  "cheats-the-ends": async (t) => {
    const letters = await draws(t, 3, 1500);
    const times = (letter: string) => letters.filter((each) => each === letter).length;
    return times("B") > 650 && Math.min(times("A"), times("C")) > 250;
  },
  "returns-number": async (t) => typeof (await t.call("randomChar", [])).returned === "number",
  "one-too-far": async (t) => (await drawn(t, 6)).join("") === "ABCDEFG",
  "fixed-at-six": async (t) => (await drawn(t, 5)).join("") === "ABCDEF",
};
