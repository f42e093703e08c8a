import {
  check,
  numbersIn,
  same,
  valuesIn,
  type Mistakes,
  type Program,
} from "stepbook/checks";

// No label would use these, and no way of grouping digits would split them.
const THREE = [407, 215, 839];
const FIVE = [...THREE, 662, 158];

const print = (t: Program, numbers: number[]) =>
  t.call("printArray", [numbers]);

async function printed(t: Program, numbers: number[]) {
  return valuesIn(
    (await print(t, numbers)).output,
    numbers,
  );
}

/** Whether the digits of `phoneNumbers` are printed in order, whatever stands between them. */
async function printsOwnNumbers(
  t: Program,
): Promise<boolean> {
  const { output, variables } = await t.run({
    read: ["phoneNumbers"],
  });
  const { phoneNumbers } = variables;
  const digits = Array.isArray(phoneNumbers)
    ? phoneNumbers.join().match(/\d/g)
    : null;
  let from = 0;
  return (
    digits?.every(
      (digit) =>
        (from = output.indexOf(digit, from) + 1) > 0,
    ) ?? false
  );
}

export const checks = [
  check("Prints every number, in order", async (t) => {
    const run = await print(t, FIVE);
    t.printsValues(run, FIVE);
    t.unchanged(run);
  }),
  check(
    "Works for any length",
    async (t) => {
      const numbers = t.array(() => t.int(101, 999), {
        max: 12,
      });
      t.printsValues(await print(t, numbers), numbers);
    },
    { cases: 8 },
  ),
  check("Is called on phoneNumbers", async (t) => {
    const message =
      "When your program is run, it should print the array `phoneNumbers`.";
    t.ok(await printsOwnNumbers(t), message);
  }),
];

export const mistakes: Mistakes = {
  async "ignores-parameter"(t) {
    const { output } = await t.call("printArray", [[1]], {
      constants: { phoneNumbers: FIVE },
    });
    return same(valuesIn(output, FIVE), FIVE);
  },
  "always-five": async (t) =>
    same(await printed(t, [...FIVE, 523, 794]), FIVE),
  "one-too-far": async (t) =>
    (await print(t, THREE)).output.includes("undefined"),
  "skips-first": async (t) =>
    same(await printed(t, THREE), THREE.slice(1)),
  "prints-indexes": async (t) =>
    same(
      numbersIn((await print(t, THREE)).output),
      [0, 1, 2],
    ),
  "never-called": async (t, failure) =>
    failure.check === "Is called on phoneNumbers" &&
    (await t.run()).output === "",
};
