import {
  check,
  numbersIn,
  range,
  SEARCHES,
  SORTS,
  type Mistakes,
  type Program,
  type Result,
  type Tester,
} from "stepbook/checks";
import { builtinsByFunction } from "../../drivers.ts";
import { hasWord, says } from "../../reading.ts";

// One word of each length, so the length decides the secret.
const WORDS = ["plant", "elephant", "ox", "owl"];
const files = { "Few.txt": `${WORDS.join("\n")}\n` };

/** What the last of these lines leads to, once the file has been named. */
async function after(t: Program, ...lines: string[]): Promise<Result> {
  const before = await t.talk({
    files,
    stdin: ["Few.txt", ...lines.slice(0, -1)],
  });
  return before.reply(lines[lines.length - 1]);
}

function shows(t: Tester, run: Result, word: string, rounds: number): void {
  const actual = run.output.trim() || "(nothing)";
  t.ok(hasWord(run, word), "The word so far is not shown as it should be.", {
    expected: [...word].join(" "),
    actual,
  });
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
const BANS: Record<string, string[]> = {
  loadWords: [],
  sortWords: SORTS,
  wordsOfLength: SEARCHES,
};

export const checks = [
  check("Begins with a blank for each letter", async (t) => {
    shows(t, await after(t, "5"), "_____", 0);
    shows(t, await after(t, "8"), "________", 0);
  }),
  check("Sets up with your own sort and search", async (t) => {
    const ban = [...SORTS, ...SEARCHES].filter((name) => name.includes("/"));
    const run = await t.talk({
      files,
      stdin: ["Few.txt", "5"],
      ban,
    });
    const used = builtinsByFunction(run);
    for (const [name, banned] of Object.entries(BANS)) {
      t.ok(used.has(name), `The set-up never calls \`${name}\`.`);
      const builtin = used.get(name)?.find((each) => banned.includes(each));
      t.ok(!builtin, `\`${name}\` uses the built-in \`${builtin}\`. That part is yours to write.`);
    }
    t.ok(run.trace.blocks.length > 0, "The words should be kept in a `DynamicArray`.");
  }),
  check("Asks again for a length that will not do", async (t) => {
    const gap = await after(t, "4");
    const named = [2, 3, 5, 8].every((length) => numbersIn(gap.output).includes(length));
    t.ok(named, "No word has 4 letters, so name the lengths that exist.", {
      expected: "2 3 5 8",
      actual: gap.output,
    });
    const run = await after(t, "4", "0", "9", "five", "2.5", "3");
    t.ok(hasWord(run, "___"), "Of these lengths, only the last should be accepted.", {
      expected: "_ _ _",
      actual: run.transcript,
    });
  }),
  check("Shows the guess, its marks and every letter placed", async (t) => {
    const first = await after(t, "5", "slate");
    says(t, first, "s l a t e");
    says(t, first, "- O O X -");
    shows(t, first, "_la__", 1);
    const second = await first.reply("pools");
    says(t, second, "O - - X -");
    shows(t, second, "pla__", 2);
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
  }),
  check("Refuses a guess of another length, at no cost", async (t) => {
    const direct = await after(t, "5", "luffy");
    const delayed = await after(t, "5", "plan", "plants", "luffy");
    says(t, direct, "X - - - -");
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
  }),
  check("Gives up on an empty line, and frees everything", async (t) => {
    for (const guesses of [[], ["slate", "no"]]) {
      t.ok(!(await after(t, "5", ...guesses, "")).waiting, "An empty line should end the game.");
    }
  }),
  check("Picks its secret at random", async (t) => {
    const options = {
      files: { "Two.txt": "owl\nox\nbee\n" },
      stdin: ["Two.txt", "3", "bee"],
    };
    const seen = new Set();
    for (let seed = 1; seed <= 30 && seen.size < 2; seed++) {
      seen.add((await t.talk({ ...options, seed })).waiting);
    }
    t.ok(seen.size === 2, "Both words of three letters should have a chance of being the secret.");
  }),
];

export const mistakes: Mistakes = {
  "leaks-on-giving-up": async (t, { problem }) =>
    problem?.kind === "leak" && !(await after(t, "5", "plant")).waiting,
  "forgets-letters": async (t) => hasWord(await after(t, "5", "slate", "pools"), "p____"),
  async "surplus-is-absent"(t) {
    const { z, l } = await lastLetters(t);
    return l >= 2 && l >= z;
  },
};
