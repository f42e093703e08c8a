import { check, numbersIn, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { allComeUp, neverVaries } from "../../../checks.ts";

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

const FEW = ["ada", "kofi", "theo"];

const valueOf = (word: string) => word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 194;
const selected = (output: string) => FEW.find((word) => output.includes(`word = ${word}`));

async function runOn(t: Program, words: string[], seed = 1, ending = "\n") {
  const files = { "Few.txt": words.join("\n") + ending };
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
  check("Prints the example exactly", (t) => reports(t, { andy: 24 })),
  check("Includes a value that is itself prime", (t) => reports(t, { arc: 2, ax: 23, wiz: 47 })),
  check("Copes with no primes, and with the most", (t) => reports(t, { area: 0, ab: 1, zz: 50 })),
  check(
    "Is right for any word",
    (t) => {
      const word = t.word({ min: 1, max: 12 });
      return reports(t, { [word]: valueOf(word) });
    },
    { cases: 5 },
  ),
  // These two hold whatever the primes are, so that one slip there does not cost every point.
  check(
    "Names the word and its value",
    async (t) => {
      for (const word of FEW)
        t.says(await runOn(t, [word]), `Integer value of the word ${word} = ${valueOf(word)}`);
    },
    { weight: 2 },
  ),
  check("Draws its word at random", async (t) => {
    const alone = new Map<string, string>();
    for (const word of FEW) alone.set(word, (await runOn(t, [word])).output);
    for (const ending of ["\n", ""]) {
      await allComeUp(t, "the selected word", FEW, async (seed) => {
        const run = await runOn(t, FEW, seed, ending);
        const word = selected(run.output) ?? FEW[0];
        t.prints(run, alone.get(word) ?? "");
        return word;
      });
    }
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
    for (let seed = 1; seed <= 8; seed++) {
      const { output } = await runOn(t, FEW, seed);
      const others = FEW.filter((word) => word !== selected(output));
      if (others.length < FEW.length && others.map(valueOf).includes(numbersIn(output)[0]))
        return true;
    }
    return false;
  },
  "no-srand": neverVaries,
  "a-line-each": async (t) => /\b2,? *\n3\b/.test((await runOn(t, ["andy"])).output),
  "one-is-prime": async (t) => (await listed(t, "ag")).join() === "1,2,3,5",
  "stops-short": async (t) => (await listed(t, "ah")).join() === "2,3,5",
  async "squares-pass"(t) {
    const numbers = await listed(t, "andy");
    return numbers.includes(4) && !numbers.includes(12);
  },
};
