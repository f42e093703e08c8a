import {
  check,
  numbersIn,
  range,
  same,
  valuesIn,
  type Mistakes,
  type Program,
  type Result,
} from "stepbook/checks";

// No label would use these, and no way of grouping digits would split them.
const THREE = [407, 215, 839];
const FIVE = [...THREE, 662, 158];

const print = (t: Program, numbers: number[]) => t.call("printArray", [numbers]);

async function printed(t: Program, numbers: number[]) {
  return valuesIn((await print(t, numbers)).output, numbers);
}

/** A C++ programmer may keep `phoneNumbers` inside a `main`, where only the trace can see it. */
function passesLocalArray({ trace, steps }: Result): boolean {
  return range(1, steps + 1).some((step) => {
    const { stack } = trace.at(step);
    const given = stack.find(({ name }) => name === "printArray")?.variables[0];
    return stack
      .flatMap(({ variables }) => variables)
      .some(({ name, value }) => name === "phoneNumbers" && given && same(value, given.value));
  });
}

/** Whether the digits of `phoneNumbers` are printed in order, whatever stands between them. */
async function printsOwnNumbers(t: Program): Promise<boolean> {
  const run = await t.run({ read: ["phoneNumbers"] });
  const { phoneNumbers } = run.variables;
  if (!Array.isArray(phoneNumbers)) return passesLocalArray(run);
  const digits = phoneNumbers.join().match(/\d/g);
  let from = 0;
  return digits?.every((digit) => (from = run.output.indexOf(digit, from) + 1) > 0) ?? false;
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
  check("Prints one element at a time", async (t) => {
    const [few, more] = [await print(t, THREE), await print(t, FIVE)];
    t.ok(more.steps > few.steps, "Your function prints the whole array at once. Here, use a loop.");
  }),
  check("Is called on phoneNumbers", async (t) => {
    const message = "When your program is run, it should print the array `phoneNumbers`.";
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
  "always-five": async (t) => same(await printed(t, [...FIVE, 523, 794]), FIVE),
  "one-too-far": async (t) => (await print(t, THREE)).output.includes("undefined"),
  "skips-first": async (t) => same(await printed(t, THREE), THREE.slice(1)),
  "prints-indexes": async (t) => same(numbersIn((await print(t, THREE)).output), [0, 1, 2]),
  "no-loop": (_t, { check }) => check === "Prints one element at a time",
  "never-called": async (t, failure) =>
    failure.check === "Is called on phoneNumbers" && (await t.run()).output === "",
};
