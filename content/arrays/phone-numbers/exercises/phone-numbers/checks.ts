import { check, show, type Mistakes, type Program, type Tester } from "stepbook/checks";

async function read(t: Program): Promise<unknown[] | undefined> {
  const { phoneNumbers } = (await t.run({ read: ["phoneNumbers"] })).variables;
  return Array.isArray(phoneNumbers) ? [...phoneNumbers] : undefined;
}

async function numbersOf(t: Tester): Promise<unknown[]> {
  const missing = "There is no array named `phoneNumbers`. Check its spelling and its capital N.";
  return (await read(t)) ?? t.fail(missing);
}

/** `555-142` leaves an ordinary number in the array, so only the text shows how it came there. */
async function subtractionIn(t: Program): Promise<{ text: string; value: number } | undefined> {
  const run = await t.run({ read: ["phoneNumbers"] });
  const { phoneNumbers } = run.variables;
  const written = run.case.request.source.match(/\(?\b\d+\)?(\s*-\s*\(?\d+\)?)+/g) ?? [];
  return written
    .map((text) => {
      const parts = text.split("-").map((part) => Number(part.replace(/\D/g, "")));
      return { text, value: parts.reduce((left, right) => left - right) };
    })
    .find(({ value }) => Array.isArray(phoneNumbers) && phoneNumbers.includes(value));
}

export const checks = [
  check("Has five elements", async (t) => {
    const numbers = await numbersOf(t);
    t.ok(numbers.length === 5, `The length of your array is ${numbers.length}.`, {
      expected: "five numbers",
      actual: show(numbers),
    });
  }),
  check("None is written with dashes", async (t) => {
    const found = await subtractionIn(t);
    if (found)
      t.fail(`The dash in \`${found.text}\` subtracts, so your array holds ${found.value}.`);
  }),
  check("Each is a whole number", async (t) => {
    for (const [index, value] of (await numbersOf(t)).entries()) {
      t.ok(Number.isInteger(value), `\`phoneNumbers[${index}]\` is not a whole number.`, {
        expected: "a whole number",
        actual: show(value),
      });
      t.ok(Number(value) >= 0, `\`phoneNumbers[${index}]\` is negative.`, {
        expected: "plain digits",
        actual: show(value),
      });
    }
  }),
  check(
    "None is left as 0",
    async (t) => {
      const index = (await numbersOf(t)).indexOf(0);
      t.ok(index < 0, `\`phoneNumbers[${index}]\` is 0, which is no phone number.`);
    },
    { only: "cpp" },
  ),
  check("No two are the same", async (t) => {
    const numbers = await numbersOf(t);
    for (const [index, value] of numbers.entries()) {
      const first = numbers.indexOf(value);
      t.ok(first === index, `${show(value)} is at index ${first}, and again at index ${index}.`);
    }
  }),
];

export const mistakes: Mistakes = {
  "in-quotes": async (t) => Boolean((await read(t))?.some((value) => typeof value === "string")),
  "with-dashes": async (t) => Boolean(await subtractionIn(t)),
  "one-too-few": async (t) => (await read(t))?.length === 4,
  async "leaves-one-out"(t) {
    const numbers = await read(t);
    return numbers?.[0] !== 0 && numbers?.at(-1) === 0;
  },
  async "repeats-one"(t) {
    const isGiven = (value: unknown) =>
      Number.isInteger(value) && (t.language !== "cpp" || value !== 0);
    const numbers = (await read(t))?.filter(isGiven) ?? [];
    return new Set(numbers).size < numbers.length;
  },
};
