import { check, same, type Mistakes, type Program } from "stepbook/checks";
import { USUAL, drawCode } from "../../referee/checks.ts";

const GOOD = ["ABCD"];
const accepts = async (t: Program, guess: string) =>
  (await t.call("isValid", [[...guess]], { stdin: GOOD })).returned;
const reads = async (t: Program, stdin: string[]) =>
  (await t.call("readInput", [[..."AAAA"]], { stdin })).args[0];

export const checks = [
  check(
    "Accepts the allowed letters",
    async (t) => {
      const run = await t.call("isValid", [drawCode(t, USUAL)], { stdin: GOOD });
      t.returns(run, true);
      t.unchanged(run);
    },
    { cases: 5 },
  ),
  check("Rejects any other, wherever it stands", async (t) => {
    for (const guess of ["GAAA", "AZAA", "AA1A", "AAAG", "@BCD"]) {
      t.returns(
        await t.call("isValid", [[...guess]], {
          stdin: GOOD,
        }),
        false,
      );
    }
  }),
  check("Follows LETTERS", async (t) => {
    const options = { stdin: ["AAAA"] };
    t.returns(
      await t.call("isValid", [[..."AHHA"]], {
        ...options,
        constants: { LETTERS: 8 },
      }),
      true,
    );
    t.returns(
      await t.call("isValid", [[..."ABCD"]], {
        ...options,
        constants: { LETTERS: 3 },
      }),
      false,
    );
  }),
  check("Asks again until the guess is valid", async (t) => {
    for (const stdin of [["FEDC"], ["ABCZ", "FEDC"], ["ABCZ", "1234", "GGGG", "FEDC"]]) {
      t.equal(
        await reads(t, stdin),
        [..."FEDC"],
        "`guess` should end up holding the first valid line.",
      );
    }
  }),
];

export const mistakes: Mistakes = {
  "first-letter-only": async (t) =>
    (await accepts(t, "AAAZ")) === true && !(await accepts(t, "ZAAA")),
  "one-too-many": async (t) => (await accepts(t, "GGGG")) === true && !(await accepts(t, "HHHH")),
  "asks-twice": async (t) => same(await reads(t, ["ZZZZ", "YYYY", "ABCD"]), [..."YYYY"]),
};
