import { check, enoughDraws, range, sorted, type Mistakes, type Program } from "stepbook/checks";
import { allComeUp, pairsIn } from "../../../checks.ts";

const FEW = ["ada", "ben", "chen"];
const MORE = ["kofi", "lucy", "max", "omar", "ravi", "theo", "zoe"];

async function draws(t: Program, words: string[], ending: string, times: number) {
  const files = { "Few.txt": words.join("\n") + ending };
  return (await t.sample<string>("randomWord", ["Few.txt"], times, { files })).returned;
}

/** Everything that many calls return. */
async function drawn(t: Program, words: string[], ending: string): Promise<string[]> {
  // Twice the usual number, since a draw need not be quite fair to reach every word.
  return sorted([...new Set(await draws(t, words, ending, enoughDraws(2 * words.length)))]);
}

const missing = (t: Program, name: string) => t.call("randomWord", [name], { allow: ["exit"] });

export const checks = [
  check("Returns the word of a one-word file", async (t) => {
    const files = { "One.txt": "andy\n" };
    t.returns(await t.call("randomWord", ["One.txt"], { files }), "andy");
  }),
  check("Can return every word, and nothing else", async (t) => {
    const message = "Over many calls, these are not the words that came up.";
    t.equal(await drawn(t, FEW, "\n"), FEW, message);
    t.equal(await drawn(t, MORE, ""), MORE, message);
  }),
  check("Reaches both ends of a long file", async (t) => {
    const letter = (n: number) => String.fromCharCode(97 + n);
    const words = range(0, 90).map((n) => letter(Math.floor(n / 26)) + letter(n % 26));
    const places = (await draws(t, words, "\n", 60)).map((word) => words.indexOf(word));
    t.ok(!places.includes(-1), "One of the results is not a word of the file.");
    t.ok(Math.min(...places) < 30, "In 60 calls, no word came from the file's first third.");
    t.ok(Math.max(...places) >= 60, "In 60 calls, no word came from the file's last third.");
  }),
  check("Varies from run to run", async (t) => {
    const pairs = pairsIn(await draws(t, FEW, "\n", 40));
    t.ok(pairs.size > FEW.length, "The words come round in a fixed order. Draw each one afresh.");
    const files = { "Few.txt": FEW.join("\n") };
    await allComeUp(t, "the first word drawn", FEW, async (seed) => {
      return (await t.call<string>("randomWord", ["Few.txt"], { files, seed })).returned;
    });
  }),
  check("Reports a missing file, and ends the program", async (t) => {
    for (const name of ["Nope.txt", "my words"]) {
      const run = await missing(t, name);
      t.prints(run, `Unable to open ${name} file.\nTerminating the program...`);
      t.ok(run.exited, "The program should end here.");
    }
  }),
];

export const mistakes: Mistakes = {
  async "empty-word"(t) {
    const words = await drawn(t, FEW, "\n");
    return words.includes("") && words.includes("ada");
  },
  async "past-the-end"(t) {
    const words: unknown[] = await drawn(t, FEW, "");
    return words.includes(undefined) && words.includes("ben");
  },
  "never-the-last": async (t) => (await drawn(t, FEW, "")).join() === "ada,ben",
  async "carries-on"(t) {
    const run = await missing(t, "Nope.txt");
    return run.output.includes("Unable") && !run.exited;
  },
};
