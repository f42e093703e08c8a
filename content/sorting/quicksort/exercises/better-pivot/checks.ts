import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("quickSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];

const shapes = {
  sorted: range(0, 100),
  reversed: range(0, 100).reverse(),
  shuffled: range(0, 100).map((i) => (i * 37 + 11) % 100),
};

export const checks = [
  check("Still puts any array in order", async (t) => {
    const values = t.array(() => t.int(1, 30));
    t.equal(await after(t, values), sorted(values), "The array is not as it should be.");
  }),
  ...Object.entries(shapes).map(([shape, values]) =>
    check(`Is quick on 100 ${shape} values`, async (t) => {
      const run = await sort(t, values);
      t.equal(run.args[0], shapes.sorted, "The array is not as it should be.");
      t.atMost(run, 1500, "comparisons");
    }),
  ),
];

export const mistakes: Mistakes = {
  "fractional-index": async (t) =>
    (await after(t, [4, 1, 3, 2])).filter(Number.isFinite).length < 4,
  async "first-value"(t) {
    const { trace, args } = await sort(t, range(1, 9));
    const step = trace.find(0, 1, "compare");
    const events = step === undefined ? [] : trace.at(step).events;
    const againstFirst = events.some((e) => e.kind === "compare" && e.right.value === 1);
    return (
      againstFirst && same(args[0], range(1, 9)) && (await sort(t, range(0, 20))).comparisons >= 190
    );
  },
  async "pivot-misplaced"(t) {
    const values = [5, 8, 2, 7, 4, 3, 6, 1];
    const result = await after(t, values);
    return same(sorted(result), sorted(values)) && !same(result, sorted(values));
  },
};
