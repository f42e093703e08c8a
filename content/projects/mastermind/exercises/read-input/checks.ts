import { check, same, type Mistakes, type Program } from "stepbook/checks";
import { drawCode } from "../../referee/checks.ts";

const tried = (t: Program, line: string) =>
  t.call("readInput", [[...line].fill("A")], {
    stdin: [line],
    constants: { SIZE: line.length },
  });

export const checks = [4, 6, 2].map((SIZE) =>
  check(
    `Stores a line of ${SIZE} letters in the array`,
    async (t) => {
      const typed = drawCode(t, { SIZE, LETTERS: 6 });
      const run = await tried(t, typed.join(""));
      t.equal(
        run.args[0],
        typed,
        "After the call, `guess` should hold the letters that were typed.",
      );
    },
    { cases: 4 },
  ),
);

export const mistakes: Mistakes = {
  "line-each": async (t) => {
    const run = await t.call("readInput", [[..."AAAA"]], {
      stdin: [..."BCDE"],
    });
    return same(run.args[0], [..."BCDE"]);
  },
  rebinds: async (t) => {
    const run = await tried(t, "BCDE");
    return run.transcript.includes("BCDE") && same(run.args[0], [..."AAAA"]);
  },
  appends: async (t) => same((await tried(t, "BCDE")).args[0], [..."AAAABCDE"]),
};
