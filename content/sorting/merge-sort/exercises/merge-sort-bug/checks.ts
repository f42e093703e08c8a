import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";

const sort = (t: Program, values: number[]) => t.call("mergeSort", [values], { ban: SORTS });
const after = async (t: Program, values: number[]) => (await sort(t, values)).args[0];

export const checks = [
  check("Sorts four values", async (t) => {
    t.equal(await after(t, [6, 2, 8, 4]), [2, 4, 6, 8], "The array is not as it should be.");
  }),
  check("Puts any array in order", async (t) => {
    const values = t.array(() => t.int(1, 30));
    t.equal(await after(t, values), sorted(values), "The array is not as it should be.");
  }),
  check("Is still a merge sort", async (t) => {
    const run = await sort(
      t,
      range(0, 32).map((i) => (i * 13) % 32),
    );
    t.equal(run.args[0], range(0, 32), "The array is not as it should be.");
    t.atMost(run, 160, "comparisons");
  }),
];

export const mistakes: Mistakes = {
  "range-stops-shrinking": (_t, { problem }) => problem?.kind === "depth",
  "reads-past-the-buffer": async (t) =>
    (await after(t, [6, 2, 8, 4])).filter(Number.isFinite).length < 4,
  "skips-the-right-half": async (t) => same(await after(t, [6, 2, 8, 4]), [2, 6, 8, 4]),
};
