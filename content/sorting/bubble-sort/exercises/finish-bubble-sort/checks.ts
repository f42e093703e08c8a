import { check, range, same, type Mistakes } from "stepbook/checks";
import { sortWith } from "../../../sort-checks.ts";
import { swapsNeighbours } from "../../pass-checks.ts";

const { sort, after, sorts, sortsAny } = sortWith("bubbleSort");

export const checks = [
  check("Puts any array in order", sortsAny),
  check("Carries the smallest value all the way from the end", async (t) => {
    await sorts(t, [2, 3, 4, 5, 1]);
    await sorts(t, [...range(0, 30), -1]);
  }),
  swapsNeighbours,
];

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "loses-a-value": async (t) => new Set(await after(t, [3, 1, 4, 2])).size < 4,
  async "sorts-a-copy"(t) {
    const { args, returned } = await sort(t, [3, 1, 2]);
    return same(args[0], [3, 1, 2]) && same(returned, [1, 2, 3]);
  },
  descending: async (t) => same(await after(t, [3, 1, 4, 2]), [4, 3, 2, 1]),
  "misses-last-pair": async (t) => same(await after(t, [4, 3, 2, 1]), [2, 3, 4, 1]),
  "misses-first-pair": async (t) => same(await after(t, [4, 2, 1, 3]), [4, 1, 2, 3]),
};
