import { check, range, sorted, type Mistakes } from "stepbook/checks";
import { searchWith } from "../../../search-checks.ts";

const count = searchWith("countOfLength");

const WORDS: Record<number, string[]> = {
  1: ["I", "a", "O"],
  3: ["owl", "emu", "jay"],
  4: ["wren", "crow", "kite"],
  5: ["swift", "heron", "finch"],
  7: ["sparrow", "bittern", "kestrel"],
  11: ["nightingale", "hummingbird", "butcherbird"],
};
const wordsOf = (lengths: number[]) => lengths.map((length, i) => WORDS[length][i % 3]);
const times = (n: number, length: number) => range(0, n).map(() => length);

export const checks = [
  check("Counts the words of one length", async (t) => {
    const lengths = sorted(t.array(() => t.pick([3, 4, 5, 7, 1, 11])));
    const length = t.pick([...lengths, 2, 6]);
    const run = await count(t, wordsOf(lengths), length);
    t.returns(run, lengths.filter((each) => each === length).length);
    t.unchanged(run);
  }),
  check("Counts the shortest, the longest, and a length that is missing", async (t) => {
    const words = wordsOf([3, 3, 4, 7, 7, 7]);
    t.returns(await count(t, words, 3), 2);
    t.returns(await count(t, words, 7), 3);
    for (const length of [5, 0, 30]) t.returns(await count(t, words, length), 0);
    t.returns(await count(t, [], 4), 0);
  }),
  check("Looks at no more than 25 of 500 words", async (t) => {
    const lengths = [...times(87, 3), ...times(301, 4), ...times(3, 5), ...times(109, 11)];
    for (const length of [4, 5, 3, 11, 7]) {
      const run = await count(t, wordsOf(lengths), length, true);
      t.returns(run, lengths.filter((each) => each === length).length);
      t.atMost(run, 25, "reads");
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
    const [many, one] = [await count(t, words, 4, true), await count(t, words, 5, true)];
    return many.returned === 60 && many.indexesRead!.length > 50 && one.indexesRead!.length < 20;
  },
};
