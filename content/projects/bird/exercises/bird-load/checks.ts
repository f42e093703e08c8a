import { check, range, type Mistakes, type Program, type Tester } from "stepbook/checks";

const READ_BACK = `
  const words = loadWords("Few.txt");
  const found = [];
  for (let i = 0; i < words.size; i++) {
    found.push(words.get(i));
  }
  words.dispose();
  return found;`;

const READ_BACK_IN_CPP = `
  #include <string>
  #include <vector>
  std::vector<std::string> drive(int size) {
    std::string* words = loadWords("Few.txt", size);
    std::vector<std::string> found;
    for (int i = 0; i < size; i++) {
      found.push_back(words[i]);
    }
    delete[] words;
    return found;
  }`;

/** `size` is what the C++ caller's variable holds before the call. */
const load = (t: Program, text: string, size = 0) =>
  t.drive<string[]>(
    { typescript: READ_BACK, cpp: READ_BACK_IN_CPP },
    t.language === "cpp" ? { size } : {},
    { files: { "Few.txt": text }, steps: 100_000 + 10 * text.length },
  );

const letter = (n: number) => String.fromCharCode(97 + (n % 26));
const manyWords = (count: number) =>
  range(0, count).map((n) => letter(Math.floor(n / 26)) + letter(n));

function loadOne(t: Program) {
  const [files, args] = [{ "Few.txt": "owl\n" }, t.language === "cpp" ? [0] : []];
  return t.call<string[]>("loadWords", ["Few.txt", ...args], { files, allow: ["leak"] });
}

async function loads(t: Tester, words: string[], ending: string): Promise<void> {
  const { returned } = await load(t, words.join("\n") + ending);
  t.equal(returned, words, "The array should hold the file's words, in order.");
}

export const checks = [
  check("Returns a dynamic array", async (t) => {
    const run = await loadOne(t);
    if (t.language === "cpp")
      return t.ok(run.returned && run.trace.blocks.length > 0, "Return an array from `new[]`.");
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
  check("Has room for a long file", (t) => loads(t, manyWords(130), "\n")),
  check(
    "Has room for more words than its first array holds",
    async (t) => {
      const room = Math.max(...(await loadOne(t)).trace.blocks.map(({ length }) => length));
      await loads(t, manyWords(Math.min(room, 10_000) + 1), "\n");
    },
    { only: "cpp" },
  ),
  check(
    "Sets the size, whatever it held before",
    async (t) => {
      const { returned } = await load(t, "owl\nheron\n", 1);
      t.equal(returned, ["owl", "heron"], "Start `size` at 0 yourself.");
    },
    { only: "cpp" },
  ),
];

export const mistakes: Mistakes = {
  "no-array": (_t, { check: name, problem }) =>
    name === "Returns a dynamic array" && ["null", "uninitialized"].includes(problem?.kind ?? ""),
  "small-array": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "plain-delete": (_t, { problem }) => problem?.kind === "bad-delete",
  async "size-by-value"(t) {
    const { returned, args } = await loadOne(t);
    return returned?.[0] === "owl" && args[1] === 0;
  },
  "one-word-more": async (t) => /^owl,(owl)?$/.test((await load(t, "owl\n")).returned.join()),
  "no-rewind": async (t) => (await load(t, "owl\nheron\n")).returned.join() === ",",
  "empty-word": async (t) => (await load(t, "owl\n")).returned.join() === "owl,",
  "disposes-early": (_t, { problem }) =>
    problem?.kind === "double-free" || problem?.kind === "use-after-free",
  "two-arrays": (_t, { problem }) => problem?.kind === "leak",
};
