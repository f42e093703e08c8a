import { check, range, same, SEARCHES, SORTS, type Mistakes, type Program } from "stepbook/checks";

const inBoth = (t: Program, a: number[], b: number[]) =>
  t.call("inBoth", [a, b], {
    ban: [...SEARCHES, ...SORTS, "has"],
  });
const shared = (a: number[], b: number[]) => a.filter((value) => b.includes(value));

export const checks = [
  check("Finds the numbers on both lists", async (t) => {
    const draw = () => range(1, t.int(1, 13)).filter(() => t.int(0, 2) > 0);
    const [a, b] = [draw(), draw()];
    const run = await inBoth(t, a, b);
    t.returns(run, shared(a, b));
    t.unchanged(run);
  }),
  check("Walks along each list once", async (t) => {
    const a = range(1, 101).map((i) => 2 * i);
    const b = range(1, 101).map((i) => 3 * i);
    for (const [first, second] of [
      [a, b],
      [b, a],
    ]) {
      const run = await inBoth(t, first, second);
      t.returns(run, shared(a, b));
      t.atMost(run, 2000, "steps");
    }
  }),
];

const gives = async (t: Program, a: number[], b: number[], result: number[]) =>
  same((await inBoth(t, a, b)).returned, result);

export const mistakes: Mistakes = {
  "never-ends": (_t, { problem }) => problem?.kind === "steps",
  "keeps-leftovers": (t) => gives(t, [1, 2, 3], [1], [1, 2, 3]),
  "in-lockstep": (t) => gives(t, [1, 2, 4], [2, 3, 4], [4]),
  "moves-the-larger": async (t) =>
    (await gives(t, [1, 2, 4], [2, 3, 4], [])) && gives(t, [2, 1], [1], [1]),
};
