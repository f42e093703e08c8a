import { check, type Mistakes } from "stepbook/checks";
import { drawCode } from "../../referee/checks.ts";

export const checks = [4, 7, 2].map((SIZE) =>
  check(
    `Prints a code of ${SIZE} letters`,
    async (t) => {
      // No A, which a label such as "A code:" might hold.
      const code = drawCode(t, { SIZE, LETTERS: 8 }).map((letter) => letter.replace("A", "F"));
      const run = await t.call("printCode", [code], {
        constants: { SIZE },
      });
      t.printsValues(run, code);
      t.unchanged(run);
    },
    { cases: 5 },
  ),
);

export const mistakes: Mistakes = {
  "prints-a-c-string": (_t, { problem }) =>
    problem?.kind === "out-of-bounds" && problem.message.includes("C string"),
  "one-too-far": async (t, { problem }) =>
    problem?.kind === "out-of-bounds" ||
    (await t.call("printCode", [[..."BCDE"]])).output.includes("undefined"),
  "returns-it": async (t) => {
    const run = await t.call("printCode", [[..."BCDE"]]);
    return run.output === "" && typeof run.returned === "string";
  },
};
