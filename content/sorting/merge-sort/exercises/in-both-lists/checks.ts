import {
  check,
  range,
  same,
  SEARCHES,
  SORTS,
  sorted,
  type Mistakes,
  type Program,
} from "stepbook/checks";

// `filter` can be the walk along one list. The budget stops it from being a search of the other.
const ban = [...SEARCHES.filter((name) => name !== "filter"), ...SORTS];
const inBoth = (t: Program, a: number[], b: number[]) =>
  t.call("inBoth", [a, b], { ban: t.language === "cpp" ? [...ban, "set_intersection"] : ban });
const shared = (a: number[], b: number[]) => a.filter((value) => b.includes(value));

export const checks = [
  check("Finds the numbers on both lists", async (t) => {
    const students = sorted([...new Set(t.numbers({ max: 14 }))]);
    const draw = () => students.filter(() => t.int(0, 2) > 0);
    const [a, b] = [draw(), draw()];
    const run = await inBoth(t, a, b);
    t.returns(run, shared(a, b));
    t.unchanged(run);
  }),
  check("Copes with a list that is empty, or that ends first", async (t) => {
    const long = [-3, 0, 9, 10, 25];
    for (const short of [[], [0, 10], [-3, 25]]) {
      t.returns(await inBoth(t, short, long), short);
      t.returns(await inBoth(t, long, short), short);
    }
  }),
  check("Walks along each list once", async (t) => {
    const a = range(1, 101).map((i) => 3 * i + ((i * i) % 3));
    const b = range(1, 101).map((i) => 4 * i + ((i * i * i) % 4));
    for (const [first, second] of [
      [a, b],
      [b, a],
    ]) {
      const run = await inBoth(t, first, second);
      t.returns(run, shared(a, b));
      t.atMost(run, 2000, "steps");
    }
  }),
  // A plain object can serve as a set. In C++, all that could do so is banned.
  check(
    "Compares the lists as a merge does",
    async (t) => {
      // With no array for an argument, the values of both lists count in comparisons.
      const lists = { a: [2, 5, 7, 9, 14], b: [1, 2, 3, 7, 8, 14] };
      const run = await t.drive("return inBoth(lists.a, lists.b);", { lists }, { ban });
      t.ok(
        run.comparisons >= 3,
        "Your code finds the numbers without comparing one list with the other. Keep a place in each list, and compare the two values there.",
      );
    },
    { only: "typescript" },
  ),
];

const gives = async (t: Program, a: number[], b: number[], result: number[]) =>
  same((await inBoth(t, a, b)).returned, result);

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "never-ends": (_t, { problem }) => problem?.kind === "steps",
  "keeps-leftovers": (t) => gives(t, [1, 2, 3], [1], [1, 2, 3]),
  "in-lockstep": (t) => gives(t, [1, 2, 4], [2, 3, 4], [4]),
  "moves-the-larger": async (t) =>
    (await gives(t, [1, 2, 4], [2, 3, 4], [])) && gives(t, [2, 1], [1], [1]),
};
