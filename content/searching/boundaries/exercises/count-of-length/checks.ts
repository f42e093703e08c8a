import { check, range, SEARCHES, sorted, type Mistakes, type Program } from "stepbook/checks";

const count = (t: Program, words: string[], length: number) =>
  t.call("countOfLength", [words, length], {
    target: 1,
    ban: SEARCHES,
  });

const BIRDS: Record<number, string[]> = {
  3: ["owl", "emu", "jay"],
  4: ["wren", "crow", "kite"],
  5: ["swift", "heron", "finch"],
  7: ["sparrow", "bittern", "kestrel"],
};
const wordsOf = (lengths: number[]) => lengths.map((length, i) => BIRDS[length][i % 3]);
const times = (n: number, length: number) => range(0, n).map(() => length);

export const checks = [
  check("Counts the words of one length", async (t) => {
    const lengths = sorted(t.array(() => t.pick([3, 4, 5, 7])));
    const length = t.int(2, 8);
    const run = await count(t, wordsOf(lengths), length);
    t.returns(run, lengths.filter((each) => each === length).length);
    t.unchanged(run);
  }),
  check("Counts the shortest, the longest, and a length that is missing", async (t) => {
    const words = wordsOf([3, 3, 4, 7, 7, 7]);
    t.returns(await count(t, words, 3), 2);
    t.returns(await count(t, words, 7), 3);
    t.returns(await count(t, words, 5), 0);
    t.returns(await count(t, [], 4), 0);
  }),
  check("Needs at most 25 comparisons for 500 words", async (t) => {
    const words = wordsOf([...times(90, 3), ...times(300, 4), ...times(3, 5), ...times(107, 7)]);
    for (const [length, matches] of [
      [4, 300],
      [5, 3],
    ]) {
      const run = await count(t, words, length);
      t.returns(run, matches);
      t.atMost(run, 25, "comparisons");
      // A tally of lengths compares nothing, but it still visits every word.
      t.ok(run.steps < 400, "Your code visits too many words.");
    }
  }),
];

export const mistakes: Mistakes = {
  "one-too-many": async (t) => (await count(t, wordsOf([3, 4, 4, 5, 7]), 4)).returned === 3,
  "misses-the-end": async (t) =>
    (await count(t, wordsOf([3, 4, 4, 5]), 4)).returned === 2 &&
    (await count(t, wordsOf([3, 4, 4]), 4)).returned === 1,
  async "walks-the-matches"(t) {
    const words = wordsOf([...times(60, 4), 5]);
    const [many, one] = [await count(t, words, 4), await count(t, words, 5)];
    return many.returned === 60 && many.comparisons > 50 && one.comparisons < 20;
  },
};
