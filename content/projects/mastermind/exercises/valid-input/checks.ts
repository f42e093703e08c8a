import { check, same, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { USUAL, drawCode, storesInside } from "../../referee/checks.ts";

/** The line to type is for the student's own test call. */
const callIsValid = (t: Program, guess: string, LETTERS = USUAL.LETTERS) =>
  t.call("isValid", [[...guess]], {
    stdin: ["A".repeat(guess.length)],
    constants: { SIZE: guess.length, LETTERS },
  });
const accepts = async (t: Program, guess: string) => (await callIsValid(t, guess)).returned;

async function reads(t: Program, stdin: string[], constants = USUAL) {
  const old = Array(constants.SIZE).fill("A");
  return (await t.call("readInput", [old], { stdin, constants })).args[0];
}

async function judges(t: Tester, guesses: string[], expected: boolean, LETTERS?: number) {
  for (const guess of guesses) {
    const run = await callIsValid(t, guess, LETTERS);
    t.returns(run, expected);
    t.unchanged(run);
  }
}

const FIRST_VALID = "`guess` should end up holding the first valid line.";

export const checks = [
  check("Accepts the allowed letters", (t) => judges(t, [drawCode(t, USUAL).join("")], true), {
    cases: 5,
  }),
  check("Rejects any other, wherever it stands", (t) =>
    judges(t, ["GAAA", "AZAA", "AA1A", "AAAG", "@BCD", "AbCD", "A CD"], false),
  ),
  check("Follows SIZE and LETTERS", async (t) => {
    await judges(t, ["AHHA"], true, 8);
    await judges(t, ["ABCD"], false, 3);
    await judges(t, ["ZYXW"], true, 26);
    // A student's own test call with four letters may break when SIZE changes, which is no fault.
    const constants = { SIZE: 6, LETTERS: 8 };
    const stdin = Array(3).fill("AAAAAA");
    if (t.language === "typescript") {
      const alone = await t.run({ constants, stdin, allow: ["exception", "waiting"] });
      if (alone.problems.length > 0 || alone.waiting) return;
    }
    await judges(t, ["ABCABI"], false, 8);
    t.equal(await reads(t, ["ABCDEI", "HGFEDC"], constants), [..."HGFEDC"], FIRST_VALID);
  }),
  check("Asks again until the guess is valid", async (t) => {
    for (const bad of [[], ["ABCZ"], ["ABCZ", "1234", ...Array(10).fill("GGGG")]])
      t.equal(await reads(t, [...bad, "FEDC"]), [..."FEDC"], FIRST_VALID);
  }),
  check("Stays inside the array", async (t) => {
    const run = await t.call("readInput", [[..."AAAA"]], { stdin: ["FEDC"], constants: USUAL });
    storesInside(t, run, USUAL.SIZE);
  }),
];

export const mistakes: Mistakes = {
  "first-letter-only": async (t) =>
    (await accepts(t, "AAAZ")) === true && !(await accepts(t, "ZAAA")),
  "one-too-many": async (t) => (await accepts(t, "GGGG")) === true && !(await accepts(t, "HHHH")),
  "asks-twice": async (t) => same(await reads(t, ["ZZZZ", "YYYY", "ABCD"]), [..."YYYY"]),
};
