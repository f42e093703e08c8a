import {
  check,
  range,
  same,
  sorted,
  SORTS,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";

const restore = (t: Program, marks: number[], changed: number) =>
  t.call("restore", [marks, changed], { ban: SORTS });
const after = async (t: Program, marks: number[], changed: number) =>
  (await restore(t, marks, changed)).args[0];

async function restores(t: Tester, before: number[], changed: number, mark: number) {
  const marks = before.with(changed, mark);
  const run = await restore(t, marks, changed);
  t.equal(run.args[0], sorted(marks), "The array is not as it should be afterwards.");
  return run;
}

const evens = (n: number) => range(1, n + 1).map((i) => 2 * i);

export const checks = [
  check("Moves a mark that went down", async (t) => {
    for (const mark of [3, 1]) await restores(t, evens(5), 3, mark);
    await restores(t, [0, 0, 4, 7], 3, -2);
  }),
  check("Moves a mark that went up", async (t) => {
    for (const mark of [9, 11]) await restores(t, evens(5), 1, mark);
    await restores(t, [-7, -4, 0, 0], 0, 2);
  }),
  check("Works for any change", async (t) => {
    const before = sorted(t.numbers({ min: 1 }));
    await restores(t, before, t.int(0, before.length - 1), t.pick(before) + t.int(-1, 1));
  }),
  check("Uses at most d + 4 comparisons", async (t) => {
    for (const [mark, places] of [
      [25, 3],
      [41, 4],
      [33, 0],
      [1, 15],
      [61, 14],
    ])
      t.atMost(await restores(t, evens(30), 15, mark), places + 4, "comparisons");
    // A mark need not pass those that are equal to it.
    const ties = range(0, 30).map((i) => (i < 15 ? 40 : 60));
    t.atMost(await restores(t, ties, 15, 40), 4, "comparisons");
    t.atMost(await restores(t, ties, 14, 60), 4, "comparisons");
  }),
];

export const mistakes: Mistakes = {
  "off-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "loses-the-key": async (t) => !(await after(t, [2, 3, 4, 1], 3)).includes(1),
  "only-left": async (t) =>
    same(await after(t, [2, 3, 1], 2), [1, 2, 3]) && same(await after(t, [3, 1, 2], 0), [3, 1, 2]),
  "one-place": async (t) => same(await after(t, [2, 3, 4, 1], 3), [2, 3, 1, 4]),
  "sorts-everything": async (t) => (await restore(t, evens(20), 10)).comparisons >= 19,
};
