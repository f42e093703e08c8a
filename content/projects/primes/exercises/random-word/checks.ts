import { check, enoughDraws, sorted, type Mistakes, type Program } from "stepbook/checks";

const FEW = ["ada", "ben", "chen"];
const MORE = ["kofi", "lucy", "max", "omar", "ravi", "theo", "zoe"];

/** Everything that many calls return. */
async function drawn(t: Program, words: string[], ending: string): Promise<string[]> {
  const files = { "Few.txt": words.join("\n") + ending };
  // Twice the usual number, since a draw need not be quite fair to reach every word.
  const times = enoughDraws(2 * words.length);
  const run = await t.sample<string>("randomWord", ["Few.txt"], times, { files });
  return sorted([...new Set(run.returned)]);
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
  check("Varies from run to run", async (t) => {
    const seen = new Set();
    for (let seed = 1; seed <= 8 && seen.size < 2; seed++) {
      seen.add(
        (
          await t.call("randomWord", ["Names.txt"], {
            seed,
          })
        ).returned,
      );
    }
    t.ok(seen.size > 1, "Every run begins with the same word. Choose it with `Math.random`.");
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
