import { check, same, type Mistakes, type Program } from "stepbook/checks";
import { drawCode, storesInside } from "../../referee/checks.ts";

const tried = (t: Program, line: string) =>
  t.call("readInput", [[...line].fill("Z")], {
    stdin: [line],
    constants: { SIZE: line.length },
  });

const TWICE = {
  typescript: `
    readInput(guess);
    readInput(guess);`,
  cpp: `
    void drive(char guess[]) {
      readInput(guess);
      readInput(guess);
    }`,
};

const storesLine = [4, 6, 2].map((SIZE) =>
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

export const checks = [
  ...storesLine,
  check("Reads a new line in every call", async (t) => {
    const options = { stdin: ["FACE", "DEAF"], constants: { SIZE: 4 } };
    const { args } = await t.drive(TWICE, { guess: [..."BBBB"] }, options);
    t.equal(args[0], [..."DEAF"], "After two calls, `guess` should hold the second line.");
  }),
  check("Stays inside the array", async (t) => storesInside(t, await tried(t, "BCDE"), 4)),
];

export const mistakes: Mistakes = {
  "reads-a-c-string": (_t, { problem }) =>
    problem?.kind === "out-of-bounds" && problem.message.includes("C string"),
  "line-each": async (t) => {
    const run = await t.call("readInput", [[..."AAAA"]], {
      stdin: [..."BCDE"],
    });
    return same(run.args[0], [..."BCDE"]);
  },
  rebinds: async (t) => {
    const run = await tried(t, "BCDE");
    return !run.returned && run.transcript.includes("BCDE") && same(run.args[0], [..."ZZZZ"]);
  },
  appends: async (t) => same((await tried(t, "BCDE")).args[0], [..."ZZZZBCDE"]),
};
