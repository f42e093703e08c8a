import {
  check,
  numbersIn,
  range,
  same,
  SEARCHES,
  SORTS,
  type Mistakes,
  type Program,
  type Result,
  type Tester,
} from "stepbook/checks";
import { allComeUp, neverVaries } from "../../../checks.ts";
import { endsAtLastMark, inOrder, onCalling } from "../../drivers.ts";
import { colouredLetters, hasWord, says, saysMarks } from "../../reading.ts";

// One word of each length, so the length decides the secret.
const WORDS = ["plant", "elephant", "ox", "owl"];
const fileOf = (words: string[]) => ({ "Few.txt": `${words.join("\n")}\n` });

/** What the last of these lines leads to, once a file of these words has been named. */
async function afterWith(t: Program, words: string[], ...lines: string[]): Promise<Result> {
  const stdin = ["Few.txt", ...lines];
  const before = await t.talk({ files: fileOf(words), stdin: stdin.slice(0, -1) });
  return before.reply(stdin[lines.length]);
}

const after = (t: Program, ...lines: string[]) => afterWith(t, WORDS, ...lines);

function shows(t: Tester, run: Result, word: string, rounds: number): void {
  const actual = run.output.trim() || "(nothing)";
  t.ok(hasWord(run, word), "The word so far is not shown as it should be.", {
    expected: [...word].join(" "),
    actual,
  });
  t.ok(!/undefined|NaN/.test(actual), "Your game prints `undefined` or `NaN`.", { actual });
  t.ok(!actual.includes("\0"), "A loop prints one character past the end of a string.", { actual });
  t.ok(numbersIn(run.output).includes(rounds), "The number of rounds played should be shown.", {
    expected: String(rounds),
    actual,
  });
}

/** How many more times one output has a letter than another. Their wording cancels out. */
function extra(letter: string, run: Result, other: Result): number {
  const count = ({ output }: Result) => output.toLowerCase().split(letter).length;
  return count(run) - count(other);
}

/** These two guesses get the same marks: one has a letter that `plant` lacks, one a second `l`. */
async function lastLetters(t: Program) {
  const lacking = await after(t, "5", "qlqqz");
  const surplus = await after(t, "5", "qlqql");
  const [z, l] = [extra("z", lacking, surplus), extra("l", surplus, lacking)];
  return { lacking, surplus, z, l };
}

// The rest of the game may well sort or search a few letters, so each ban covers one function.
const BANS = { sortWords: SORTS, wordsOfLength: SEARCHES };
const BOOK_FILES = [...SORTS, ...SEARCHES].filter((name) => name.includes("/"));

/** The words should be in order, in an allocated block, by the time that they are searched. */
async function setsUp(t: Tester, words: string[]): Promise<void> {
  const run = await t.talk({
    files: fileOf(words),
    stdin: ["Few.txt", "3", "zzz"],
    ban: BOOK_FILES,
  });
  for (const name of ["loadWords", "sortWords", "wordsOfLength", "markGuess"])
    t.ok(onCalling(run, name), `The game never calls \`${name}\`.`);
  const home = t.language === "cpp" ? "an array from `new[]`" : "a `DynamicArray`";
  t.ok(run.trace.blocks.length > 0, `The words should be kept in ${home}.`);
  const state = onCalling(run, "wordsOfLength")!;
  const lists = run.trace.blocks
    .filter(({ life }) => life.bornAt <= state.step)
    .map(({ id }) =>
      state
        .object(id)
        .items()
        .slice(0, words.length)
        .map(({ value }) => value),
    );
  t.ok(
    lists.some((list) => same(list, inOrder(words))),
    "When `wordsOfLength` is called, the array should hold the file's words in sorted order.",
    { expected: inOrder(words).join(" ") },
  );
}

/** No word has `typed` letters. A message may well repeat that number, or begin its range at 1. */
async function namesLengths(t: Tester, words: string[], typed: number): Promise<void> {
  const { output } = await afterWith(t, words, String(typed));
  const lengths = inOrder(words).map((word) => word.length);
  const named = (length: number) => numbersIn(output).includes(length);
  const others = range(2, Math.max(...lengths)).filter((n) => n !== typed && !lengths.includes(n));
  t.ok(
    lengths.every(named) && !others.every(named),
    `No word has the length ${typed}, so name the lengths that exist, and only those.`,
    { expected: lengths.join(" "), actual: output },
  );
}

/** C++ reports no leak for a block that a global, or a caller of `exit`, still points to. */
const hasFreedAll = ({ trace }: Result) =>
  trace.blocks.every(({ life }) => life.freedAt !== undefined);

export const checks = [
  check("Begins with a blank for each letter", async (t) => {
    shows(t, await after(t, "5"), "_____", 0);
    shows(t, await after(t, "8"), "________", 0);
    shows(t, await afterWith(t, ["a"], "1"), "_", 0);
  }),
  check("Says what it is asking for", async (t) => {
    t.ok((await t.talk()).output.trim(), "Print a prompt before you read the file's name.");
    t.ok((await after(t)).output.trim(), "Print a prompt before you read the length.");
    const { output } = await after(t, "5");
    t.ok(!/_ *\n$/.test(output), "Print a prompt before you read a guess.", { actual: output });
  }),
  check("Sets up with your own sort and search", async (t) => {
    for (const [banWithin, ban] of Object.entries(BANS))
      await t.talk({ files: fileOf(WORDS), stdin: ["Few.txt", "5"], ban, banWithin });
    await setsUp(t, ["owl", "bee"]);
    await setsUp(t, ["wren", "owl", "heron", "ox", "bee", "crane", "bat"]);
  }),
  check("Asks again for a length that is not allowed", async (t) => {
    await namesLengths(t, WORDS, 4);
    await namesLengths(t, WORDS, 1);
    await namesLengths(t, ["kingfisher", "a", "wren"], 3);
    const run = await after(t, "4", "0", "9", "-5", "five", "2.5", "3");
    t.ok(hasWord(run, "___"), "Of these lengths, only the last should be accepted.", {
      expected: "_ _ _",
      actual: run.transcript,
    });
    const short = await afterWith(t, ["a", "owl"], "five", "3");
    t.ok(hasWord(short, "___"), "`five` is not a number, so ask again.", {
      actual: short.transcript,
    });
  }),
  check("Shows the guess, its marks and every letter placed", async (t) => {
    const first = await after(t, "5", "slate");
    says(t, first, "s l a t e");
    saysMarks(t, first, "-OOX-");
    const isBeside = /s *l *a *t *e.*O *O *X/.test(first.output);
    t.ok(t.language !== "cpp" || !isBeside, "Print the marks on the line beneath the guess.");
    shows(t, first, "_la__", 1);
    const second = await first.reply("pools");
    saysMarks(t, second, "O--X-");
    shows(t, second, "pla__", 2);
    shows(t, await second.reply("robot"), "pla_t", 3);
  }),
  check("Marks repeated letters by the rules", async (t) => {
    saysMarks(t, await after(t, "5", "salad"), "-XX--");
    saysMarks(t, await after(t, "5", "tnalp"), "XXOXX");
    saysMarks(t, await after(t, "8", "teeeeeel"), "XXO----X");
  }),
  check("Lists the letters that are not in the word", async (t) => {
    const { lacking, surplus, z, l } = await lastLetters(t);
    says(t, surplus, "- O - - -");
    t.ok(l < 2 || l < z, "The word has an `l`, so do not list it.", { actual: surplus.output });
    const other = await surplus.reply("plank");
    const later = await lacking.reply("plank");
    t.ok(
      z > l && extra("z", later, other) > 0,
      "`z` should be listed, in this round and the next.",
      {
        actual: later.transcript,
      },
    );
    const early = await after(t, "5", "zjaqq", "plank");
    for (const letter of "zj")
      t.ok(extra(letter, early, other) > 0, `\`${letter}\` should be listed too.`, {
        actual: early.transcript,
      });
  }),
  check("Refuses a guess of another length, at no cost", async (t) => {
    const direct = await after(t, "5", "luffy");
    const delayed = await after(t, "5", "plan", "plants", "luffy");
    says(t, direct, "X - - - -");
    t.ok((await after(t, "5", "plan")).output.trim(), "After a refused guess, ask for another.");
    t.ok(delayed.output === direct.output, "Refused guesses should change nothing.", {
      expected: direct.output,
      actual: delayed.output,
    });
  }),
  check("Ends with a win, however late, and frees everything", async (t) => {
    const misses = range(0, 22).map((n) => `slat${"abcdefghijklmnopqrsuvw"[n]}`);
    const run = await after(t, "5", ...misses, "plant");
    t.ok(!run.waiting, "A right guess should end the game.");
    t.ok(numbersIn(run.output).includes(23), "A win should show the number of guesses.", {
      expected: "23",
      actual: run.output,
    });
    t.ok(!(await after(t, "2", "ox")).waiting, "A right first guess should end the game.");
  }),
  check("Gives up on an empty line, and frees everything", async (t) => {
    for (const guesses of [[], ["slate", "no"]]) {
      t.ok(!(await after(t, "5", ...guesses, "")).waiting, "An empty line should end the game.");
    }
  }),
  check(
    "Deletes the words, however the game ends",
    async (t) => {
      for (const last of ["plant", ""])
        t.ok(hasFreedAll(await after(t, "5", last)), "The game ends without its `delete[]`.");
    },
    { only: "cpp" },
  ),
  check("Picks its secret at random", async (t) => {
    const secrets = ["bee", "cat", "owl"];
    const files = fileOf(["owl", "ox", "bee", "wren", "cat"]);
    await allComeUp(t, "the secret", secrets, async (seed) => {
      let run = await t.talk({ files, seed, stdin: ["Few.txt", "3"] });
      for (const guess of secrets) if (!(run = await run.reply(guess)).waiting) return guess;
      return t.fail("The secret is none of the words that have three letters.");
    });
  }),
  check("Shows the letters that were found in colour", async (t) => {
    const letters = colouredLetters(await after(t, "5", "slate"));
    t.ok(
      letters.includes("lat"),
      "In the guess, each letter marked `O` or `X` should be in colour.",
    );
    t.ok(/la.*la/.test(letters), "In the word so far, the letters placed should be in colour.");
  }),
  endsAtLastMark,
];

export const mistakes: Mistakes = {
  "no-srand": neverVaries,
  "plain-delete": (_t, { problem }) => problem?.kind === "bad-delete",
  "leftover-line-end": async (t) => {
    const run = await t.talk({ files: fileOf(WORDS), stdin: ["Few.txt", "5"], allow: ["leak"] });
    return !run.waiting && hasWord(run, "_____");
  },
  async "not-a-number"(t, { problem, case: failed }) {
    if (problem) return failed?.request.input?.includes("five") ?? false;
    return hasWord(await after(t, "2.5"), "__");
  },
  async "skips-empty-lines"(t) {
    const run = await after(t, "5", "");
    return run.waiting && run.output === "";
  },
  async "leaks-on-giving-up"(t, { problem }) {
    const win = await after(t, "5", "plant");
    if (win.waiting || !hasFreedAll(win)) return false;
    if (problem?.kind === "leak") return true;
    const givenUp = await after(t, "5", "");
    return !givenUp.waiting && !hasFreedAll(givenUp);
  },
  "forgets-letters": async (t) => hasWord(await after(t, "5", "slate", "pools"), "p____"),
  async "surplus-is-absent"(t) {
    const { z, l } = await lastLetters(t);
    return l >= 2 && l >= z;
  },
};
