import {
  check,
  enoughDraws,
  range,
  same,
  sorted,
  type Mistakes,
  type Program,
} from "stepbook/checks";
import { allComeUp, pairsIn } from "../../../checks.ts";

const FEW = ["ada", "ben", "chen"];
const MORE = ["kofi", "lucy", "max", "omar", "ravi", "theo", "zoe"];

const nameIn = (t: Program) => (t.language === "cpp" ? "random_word" : "randomWord");

async function draws(t: Program, words: string[], ending: string, times: number) {
  const files = { "Few.txt": words.join("\n") + ending };
  return (await t.sample<string>(nameIn(t), ["Few.txt"], times, { files })).returned;
}

/** Everything that many calls return. */
async function drawn(t: Program, words: string[], ending: string): Promise<string[]> {
  // Twice the usual number, since a draw need not be quite fair to reach every word.
  // Not in C++, where each call may build a large array.
  const times = enoughDraws((t.language === "cpp" ? 1 : 2) * words.length);
  return sorted([...new Set(await draws(t, words, ending, times))]);
}

const missing = (t: Program, name: string) => t.call(nameIn(t), [name], { allow: ["exit"] });

const TWO = ["ada", "ben"];
const LONG_FILE = "Reaches both ends of a long file";

export const checks = [
  check("Returns the word of a one-word file", async (t) => {
    const files = { "One.txt": "andy\n" };
    t.returns(await t.call(nameIn(t), ["One.txt"], { files }), "andy");
  }),
  check("Can return every word, and nothing else", async (t) => {
    const message = "Over many calls, these are not the words that came up.";
    t.equal(await drawn(t, FEW, "\n"), FEW, message);
    t.equal(await drawn(t, MORE, ""), MORE, message);
  }),
  check(LONG_FILE, async (t) => {
    const letter = (n: number) => String.fromCharCode(97 + n);
    const words = range(0, 90).map((n) => letter(Math.floor(n / 26)) + letter(n % 26));
    const places = (await draws(t, words, "\n", 60)).map((word) => words.indexOf(word));
    t.ok(!places.includes(-1), "One of the results is not a word of the file.");
    t.ok(Math.min(...places) < 30, "In 60 calls, no word came from the file's first third.");
    t.ok(Math.max(...places) >= 60, "In 60 calls, no word came from the file's last third.");
  }),
  check(
    "Gives the last word the same chance as any other",
    async (t) => {
      // Counting takes many calls, so it is done only if the last line end makes a difference.
      if (same(await draws(t, TWO, "\n", 16), await draws(t, TWO, "", 16))) return;
      t.evenly(await draws(t, TWO, "\n", 1000), TWO);
    },
    { only: "cpp" },
  ),
  check("Varies from run to run", async (t) => {
    const pairs = pairsIn(await draws(t, FEW, "\n", 40));
    t.ok(pairs.size > FEW.length, "The words come round in a fixed order. Draw each one afresh.");
    const files = { "Few.txt": FEW.join("\n") };
    await allComeUp(t, "the first word drawn", FEW, async (seed) => {
      return (await t.call<string>(nameIn(t), ["Few.txt"], { files, seed })).returned;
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
  "small-array": (_t, { check: name, problem }) =>
    name === LONG_FILE && problem?.kind === "out-of-bounds",
  async "empty-word"(t) {
    const words = await drawn(t, FEW, "\n");
    return words.includes("") && words.includes("ada");
  },
  async "past-the-end"(t, { problem }) {
    if (t.language === "cpp") return problem?.kind === "out-of-bounds";
    const words: unknown[] = await drawn(t, FEW, "");
    return words.includes(undefined) && words.includes("ben");
  },
  "never-the-last": async (t) => (await drawn(t, FEW, "")).join() === "ada,ben",
  async "srand-inside"(t) {
    const files = { "Few.txt": MORE.join("\n") };
    const words = new Set<string>();
    for (const seed of range(1, 7)) {
      const { returned } = await t.sample<string>(nameIn(t), ["Few.txt"], 6, { files, seed });
      if (new Set(returned).size > 1) return false;
      words.add(returned[0]);
    }
    return words.size > 1;
  },
  async "last-word-twice"(t) {
    const lasts = async (ending: string) =>
      (await draws(t, TWO, ending, 200)).filter((word) => word === "ben").length;
    return (await lasts("\n")) > 118 && (await lasts("")) <= 118;
  },
  async "carries-on"(t) {
    const run = await missing(t, "Nope.txt");
    return run.output.includes("Unable") && !run.exited;
  },
};
