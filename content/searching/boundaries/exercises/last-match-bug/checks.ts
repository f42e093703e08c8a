import { check, range, SEARCHES, sorted, type Mistakes, type Program } from "stepbook/checks";

const find = (t: Program, a: number[], target: number) =>
  t.call("lastMatch", [a, target], {
    target: 1,
    ban: SEARCHES,
    steps: 1000,
  });

const fours = (n: number) => range(0, n).map(() => 4);

export const checks = [
  check("Finds the last of several matches", async (t) => {
    const a = [2, 4, 4, 4, 6, 6, 7];
    for (const target of [4, 6, 2, 7]) t.returns(await find(t, a, target), a.lastIndexOf(target));
  }),
  check("Returns -1 when nothing matches", async (t) => {
    for (const target of [1, 5, 9]) t.returns(await find(t, [2, 4, 4, 6], target), -1);
    t.returns(await find(t, [], 4), -1);
  }),
  check(
    "Works on any sorted array",
    async (t) => {
      const a = sorted(t.array(() => t.int(1, 5), { min: 1 }));
      const target = t.int(1, 5);
      const run = await find(t, a, target);
      t.returns(run, a.lastIndexOf(target));
      t.unchanged(run);
    },
    { cases: 8 },
  ),
  check("Needs at most 10 comparisons for 100 values", async (t) => {
    for (const a of [
      [...fours(99), 5],
      [...fours(20), ...range(5, 85)],
    ]) {
      const run = await find(t, a, 4);
      t.returns(run, a.lastIndexOf(4));
      t.atMost(run, 10, "comparisons");
    }
  }),
];

export const mistakes: Mistakes = {
  "leaves-two": async (t) =>
    (await find(t, [4], 4)).returned === 0 &&
    (await find(t, [4, 6], 4)).returned === -1 &&
    (await find(t, [2, 4], 4)).returned === -1,
  "steps-over-it": async (t) => (await find(t, [2, 4, 6], 4)).returned === -1,
  "any-match": async (t) => (await find(t, fours(7), 4)).returned === 3,
  async walks(t) {
    const matches = await find(t, fours(40), 4);
    const others = await find(t, range(4, 44), 4);
    return matches.returned === 39 && matches.comparisons + others.comparisons > 24;
  },
};
