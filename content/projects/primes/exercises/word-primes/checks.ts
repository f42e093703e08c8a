import { check, numbersIn, type Mistakes, type Program, type Tester } from "stepbook/checks";

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

/** Each word's value is its index. With this many, a second draw will not repeat the first by luck. */
const MANY = [..."abcdefghijklmnopqrstuvwxyz"].map((last) => `ax${last}`);

const selected = (output: string) => MANY.find((word) => output.includes(`word = ${word}`));

async function runOn(t: Program, words: string[], seed = 1) {
  const files = { "Few.txt": `${words.join("\n")}\n` };
  return (await t.talk({ files, seed })).reply("Few.txt");
}

function report(word: string, value: number): string {
  const primes = PRIMES.filter((prime) => prime <= value).map((prime) => `${prime}, `);
  return [
    `Selected word = ${word}`,
    `Integer value of the word ${word} = ${value}`,
    `Expected prime numbers = ${primes.join("")}`,
  ].join("\n");
}

async function reports(t: Tester, values: Record<string, number>): Promise<void> {
  for (const [word, value] of Object.entries(values)) {
    const run = await runOn(t, [word]);
    t.prints(run, report(word, value));
    t.ok(!run.waiting, "The program should end after the primes.");
  }
}

export const checks = [
  check("Asks for the file", async (t) => {
    t.prints(await t.talk(), "Enter the filename of the word database?");
  }),
  check("Prints the example to the letter", (t) => reports(t, { andy: 24 })),
  check("Includes a value that is itself prime", (t) => reports(t, { arc: 2, ax: 23 })),
  check("Copes with no primes, and with the most", (t) => reports(t, { area: 0, ab: 1, zz: 50 })),
  check("Draws its word at random", async (t) => {
    const seen = new Set();
    for (let seed = 1; seed <= 30 && seen.size < 2; seed++) {
      const run = await runOn(t, MANY, seed);
      const word = selected(run.output) ?? MANY[0];
      t.prints(run, report(word, MANY.indexOf(word)));
      seen.add(word);
    }
    t.ok(seen.size === 2, "Every run selects the same word.");
  }),
  check("Reports a missing file", async (t) => {
    const run = await (await t.talk()).reply("Nope.txt");
    t.prints(run, "Unable to open Nope.txt file.\nTerminating the program...");
    t.ok(!run.waiting, "The program should end here.");
  }),
];

async function listed(t: Program, word: string): Promise<number[]> {
  const { output } = await runOn(t, [word]);
  return numbersIn(output.split("numbers")[1] ?? "");
}

export const mistakes: Mistakes = {
  async "draws-twice"(t, { check: name }) {
    if (name !== "Draws its word at random") return false;
    const { output } = await runOn(t, MANY);
    const word = selected(output);
    return word !== undefined && numbersIn(output)[0] !== MANY.indexOf(word);
  },
  "a-line-each": async (t) => /\b2,? *\n3\b/.test((await runOn(t, ["andy"])).output),
  "one-is-prime": async (t) => (await listed(t, "ag")).join() === "1,2,3,5",
  "stops-short": async (t) => (await listed(t, "ah")).join() === "2,3,5",
  async "squares-pass"(t) {
    const numbers = await listed(t, "andy");
    return numbers.includes(4) && !numbers.includes(12);
  },
};
