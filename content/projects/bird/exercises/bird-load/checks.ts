import { check, range, type Mistakes, type Program, type Tester } from "stepbook/checks";

const READ_BACK = `
  const words = loadWords("Few.txt");
  const found = [];
  for (let i = 0; i < words.size; i++) {
    found.push(words.get(i));
  }
  words.dispose();
  return found;`;

const load = (t: Program, text: string) =>
  t.drive<string[]>(READ_BACK, {}, { files: { "Few.txt": text } });

async function loads(t: Tester, words: string[], ending: string): Promise<void> {
  const { returned } = await load(t, words.join("\n") + ending);
  t.equal(returned, words, "The array should hold the file's words, in order.");
}

export const checks = [
  check("Returns a dynamic array", async (t) => {
    const files = { "Few.txt": "owl\n" };
    const run = await t.call("loadWords", ["Few.txt"], {
      files,
      allow: ["leak"],
    });
    t.ok(
      run.returned && !Array.isArray(run.returned) && run.trace.blocks.length > 0,
      "Return a `DynamicArray`, which keeps its words in a block from `alloc`.",
    );
  }),
  check(
    "Holds every word, and leaks nothing",
    (t) => loads(t, [...new Set(t.array(() => t.word(), { min: 1 }))], "\n"),
    { cases: 6 },
  ),
  check("Keeps a last word that has no line end", (t) =>
    loads(t, ["owl", "a", "nightingale", "heron"], ""),
  ),
  check("Has room for a long file", (t) => {
    const letter = (n: number) => String.fromCharCode(97 + (n % 26));
    const words = range(0, 130).map((n) => letter(Math.floor(n / 26)) + letter(n));
    return loads(t, words, "\n");
  }),
];

export const mistakes: Mistakes = {
  "empty-word": async (t) => (await load(t, "owl\n")).returned.join() === "owl,",
  "disposes-early": (_t, { problem }) =>
    problem?.kind === "double-free" || problem?.kind === "use-after-free",
  "two-arrays": (_t, { problem }) => problem?.kind === "leak",
};
