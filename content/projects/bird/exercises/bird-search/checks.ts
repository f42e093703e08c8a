import { check, sorted, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { inOrder, runSearch, searchAgain, takesForArray } from "../../drivers.ts";

const LIST = ["ox", "bee", "fox", "owl", "crane", "plant"];

async function finds(t: Tester, list: string[], ...lengths: number[]): Promise<void> {
  for (const length of lengths) {
    const { found, after } = await runSearch(t, list, length);
    t.ok(Array.isArray(found), "Return an ordinary array of strings.");
    const expected = list.filter((word) => word.length === length);
    t.equal(sorted(found), expected, `These are not the words of length ${length}.`);
    t.equal(after, list, "Your function changes the dynamic array. It should only read it.");
  }
}

export const checks = [
  check("Finds every word of the length", (t) => finds(t, LIST, 3)),
  check("Finds the shortest words, and the longest", (t) => finds(t, LIST, 2, 5)),
  check("Finds none where there are none", (t) => finds(t, LIST, 4, 1, 6)),
  check("Is right for any sorted list", (t) => {
    const words = t.array(() => t.word(t.int(1, 5)), { max: 16 });
    return finds(t, inOrder(words), t.int(1, 5));
  }),
  check("Copes with one word, long words and repeats", async (t) => {
    await finds(t, ["owl"], 2, 3, 4);
    await finds(t, ["albatross", "kingfisher", "kingfisher", "woodpecker"], 10);
    await finds(t, [..."abcdefghijklmnopqrstuvwxyz", "ox"], 1);
  }),
  check("Gives the same result when called again", async (t) => {
    t.equal(await searchAgain(t, LIST, 2), ["ox"], "Start with an empty array in each call.");
  }),
];

const found = async (t: Program) => (await runSearch(t, LIST, 3)).found;

export const mistakes: Mistakes = {
  "not-an-array": (t) => takesForArray(t, "wordsOfLength(words, 3);"),
  // It goes out of bounds only when it has a word to store.
  async "no-room"(t, { check: name, problem }) {
    if (name !== checks[0].name || problem?.kind !== "out-of-bounds") return false;
    return (await runSearch(t, LIST, 6)).found.length === 0;
  },
  "off-the-end": (t, { problem }) =>
    (t.language === "cpp" && problem?.kind === "out-of-bounds") ||
    problem?.kind === "uninitialized" ||
    /No index (\d+): the size is \1\./.test(problem?.message ?? ""),
  async "only-one"(t) {
    const words = await found(t);
    return words.length === 1 && words[0].length === 3;
  },
  "longer-too": async (t) => (await found(t)).join() === LIST.slice(1).join(),
};
