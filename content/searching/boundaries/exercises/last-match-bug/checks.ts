import { check, range, sorted, type Mistakes } from "stepbook/checks";
import { probesInside, searchWith } from "../../../search-checks.ts";

// A low limit on steps keeps an endless run short enough to step through.
const find = searchWith("lastMatch", 1000);

const fours = (n: number) => range(0, n).map(() => 4);

export const checks = [
  check("Finds the last of several matches", async (t) => {
    const a = [2, 4, 4, 4, 6, 6, 7];
    for (const target of [4, 6, 2, 7]) t.returns(await find(t, a, target), a.lastIndexOf(target));
    t.returns(await find(t, [-3, 0, 0], 0), 2);
  }),
  check("Returns -1 when nothing matches", async (t) => {
    for (const a of [[2, 4, 4, 6], []]) {
      for (const target of [1, 5, 9]) {
        const run = await find(t, a, target);
        t.returns(run, -1);
        probesInside(t, run);
      }
    }
  }),
  check("Works on any sorted array", async (t) => {
    const values = t.numbers(4);
    const a = sorted(t.array(() => t.pick(values), { min: 1 }));
    const target = t.pick(values);
    const run = await find(t, a, target);
    t.returns(run, a.lastIndexOf(target));
    t.unchanged(run);
  }),
  check("Looks at no more than 10 of 100 values", async (t) => {
    for (const a of [
      [...fours(99), 5],
      [...fours(20), ...range(5, 85)],
      [...range(-30, 4), ...fours(37), ...range(9, 38)],
      range(5, 105),
    ]) {
      const run = await find(t, a, 4, true);
      t.returns(run, a.lastIndexOf(4));
      t.atMost(run, 10, "reads");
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
