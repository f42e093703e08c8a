import { check, same, type Mistakes } from "stepbook/checks";
import { comparedPairs, mixed, rising, sortWith } from "../../../sort-checks.ts";

const { after, sorts, sortsAny } = sortWith("mergeSort");

export const checks = [
  check("Sorts four values", async (t) => {
    t.staysInside(await sorts(t, [6, 2, 8, 4]));
  }),
  check("Puts any array in order", sortsAny),
  check("Is still a merge sort", async (t) => {
    const run = await sorts(t, mixed(rising(32)));
    t.atMost(run, 160, "comparisons");
    t.staysInside(run);
    // Values from the two ends meet only in the last merge, which takes under 32 comparisons.
    const pairs = comparedPairs(run);
    const meeting = pairs.findIndex((pair) => Math.min(...pair) < 12 && Math.max(...pair) >= 20);
    t.ok(
      meeting >= 0 && pairs.length - meeting < 32,
      "The array ends up in order, but not by sorting each half and then merging the two.",
    );
  }),
];

export const mistakes: Mistakes = {
  "range-stops-shrinking": (_t, { problem }) => problem?.kind === "depth",
  "reads-past-the-buffer": async (t, { problem }) =>
    (problem?.kind === "out-of-bounds" && problem.message.includes("merged")) ||
    (await after(t, [6, 2, 8, 4])).filter(Number.isFinite).length < 4,
  "skips-the-right-half": async (t) => same(await after(t, [6, 2, 8, 4]), [2, 6, 8, 4]),
};
