import { check, range, same, sorted, type Mistakes } from "stepbook/checks";
import { mixed, rising, sortWith, usesPivot } from "../../../sort-checks.ts";

const { sort, after, sorts, sortsAny } = sortWith("quickSort");

const IN_ORDER = rising(100);
const shapes = {
  sorted: IN_ORDER,
  "nearly sorted": IN_ORDER.toSpliced(70, 2, IN_ORDER[71], IN_ORDER[70]),
  reversed: IN_ORDER.toReversed(),
  shuffled: range(0, 100).map((i) => IN_ORDER[(i * 37 + 11) % 100]),
};

export const checks = [
  check("Still puts any array in order", sortsAny),
  ...Object.entries(shapes).map(([shape, values]) =>
    check(`Is quick on 100 ${shape} values`, async (t) => {
      t.atMost(await sorts(t, values), 1500, "comparisons");
    }),
  ),
  check("Is still a quicksort", async (t) => {
    t.ok(
      usesPivot(await sorts(t, mixed(rising(40))), 40),
      "The array ends up in order, but no pivot is compared with the other values. Keep the quicksort, and change only its pivot.",
    );
  }),
];

export const mistakes: Mistakes = {
  "outside-the-array": (_t, { problem }) => problem?.kind === "out-of-bounds",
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
