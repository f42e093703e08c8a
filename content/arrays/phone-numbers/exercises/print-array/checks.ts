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

/** What was printed while `printArray` was running, or `undefined` if it never ran. */
function printedByFunction({ trace, steps }: Result): string | undefined {
  const inside = range(1, steps + 1)
    .map((step) => trace.at(step))
    .filter(({ stack, returning }) => [...stack, returning].some((f) => f?.name === "printArray"));
  if (inside.length === 0) return undefined;
  const events = inside.flatMap(({ events }) => events);
  return events.map((event) => (event.kind === "output" ? event.text : "")).join("");
}

/** Whether the digits of `numbers` are printed in order, whatever stands between them. */
function hasDigits(output: string, numbers: unknown[]): boolean {
  const digits = numbers.join().match(/\d/g);
  let from = 0;
  return digits?.every((digit) => (from = output.indexOf(digit, from) + 1) > 0) ?? false;
}

async function printsOwnNumbers(t: Program): Promise<boolean> {
  // With other numbers in it, the array can be told from a copy that was typed out.
  const run = await t.run({ read: ["phoneNumbers"], constants: { phoneNumbers: FIVE } });
  const { phoneNumbers } = run.variables;
  if (!Array.isArray(phoneNumbers)) return passesLocalArray(run);
  return hasDigits(printedByFunction(run) ?? "", phoneNumbers);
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
  check("Prints zero, negative, repeated and long numbers too", async (t) => {
    const numbers = [839, 0, -215, 662, 662, t.language === "cpp" ? 2077129834 : 447712983456, 839];
    const { output } = await print(t, numbers);
    t.ok(hasDigits(output, numbers), "Not every element is printed in full.", {
      expected: numbers.join(" "),
      actual: output.trimEnd(),
    });
  }),
  check("Prints one element at a time", async (t) => {
    const [few, more] = [await print(t, THREE), await print(t, FIVE)];
    t.ok(more.steps > few.steps, "Your function prints the whole array at once. Here, use a loop.");
  }),
  check("Is called on phoneNumbers", async (t) => {
    const message = "When your program is run, it should pass `phoneNumbers` to `printArray`.";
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
  "one-too-far": async (t, { problem }) =>
    t.language === "cpp"
      ? problem?.kind === "out-of-bounds"
      : /839[^]*undefined/.test((await print(t, THREE)).output),
  "uses-sizeof": async (t) => same(await printed(t, FIVE), FIVE.slice(0, 2)),
  "prints-the-address": async (t) => (await print(t, THREE)).output.includes("0x"),
  "skips-first": async (t) => same(await printed(t, THREE), THREE.slice(1)),
  "prints-indexes": async (t) => same(numbersIn((await print(t, THREE)).output), [0, 1, 2]),
  "no-loop": (_t, { check }) => check === "Prints one element at a time",
  "never-called": async (t, failure) =>
    failure.check === "Is called on phoneNumbers" && printedByFunction(await t.run()) === undefined,
};
