import { check, same, SORTS, type Mistakes, type Program, type Tester } from "stepbook/checks";

const after = async (t: Program, words: string[]) =>
  (await t.call("sortByLength", [words], { ban: SORTS })).args[0];

async function sorts(t: Tester, words: string[], message: string): Promise<void> {
  t.equal(
    await after(t, words),
    words.toSorted((x, y) => x.length - y.length),
    message,
  );
}

const WORDS = [
  "owl",
  "emu",
  "wren",
  "crow",
  "swift",
  "heron",
  "kingfisher",
  "nightingale",
  "a",
  "",
];

export const checks = [
  check("Puts shorter words first", (t) =>
    sorts(t, ["heron", "magpie", "owl", "wren"], "The words are not in order of length."),
  ),
  check("Keeps words of one length in their first order", (t) =>
    sorts(t, ["owl", "kite", "wren", "crow", "emu"], "Words of one length have changed places."),
  ),
  check("Copes with very short and very long words", (t) =>
    sorts(
      t,
      ["", "kingfisher", "a", "", "nightingale", "owl"],
      "The words are not in order of length.",
    ),
  ),
  check("Works on any list", (t) =>
    sorts(
      t,
      t.array(() => t.pick(WORDS), { max: 14 }),
      "The list is not as it should be afterwards.",
    ),
  ),
];

const movesFirst = async (t: Program) => same(await after(t, ["wren", "owl"]), ["owl", "wren"]);
const keepsTies = async (t: Program) =>
  same(await after(t, ["owl", "wren", "crow"]), ["owl", "wren", "crow"]);

export const mistakes: Mistakes = {
  "compares-the-words": async (t) =>
    same(await after(t, ["ant", "owl", "heron"]), ["ant", "heron", "owl"]),
  "off-the-front": (_t, { problem }) =>
    problem?.kind === "out-of-bounds" ||
    (problem?.kind === "exception" && problem.message.includes("]` is `undefined`")),
  "ties-alphabetical": async (t) =>
    same(await after(t, ["wren", "crow", "kite", "owl"]), ["owl", "crow", "kite", "wren"]),
  "first-never-moves": async (t) => (await keepsTies(t)) && !(await movesFirst(t)),
  "ties-reversed": async (t) => (await movesFirst(t)) && !(await keepsTies(t)),
};
