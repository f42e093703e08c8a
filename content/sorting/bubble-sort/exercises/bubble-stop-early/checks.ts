import { check, range, same, sorted, type Mistakes } from "stepbook/checks";
import { sortWith } from "../../../sort-checks.ts";
import { swapsNeighbours } from "../../pass-checks.ts";

const { sort, after, sorts, sortsAny } = sortWith("bubbleSort");

export const checks = [
  check("Still puts any array in order", sortsAny),
  check(
    "Makes one pass over sorted values",
    async (t) => {
      const values = sorted(t.numbers({ min: 2, max: 16 }));
      t.atMost(await sorts(t, values), values.length - 1, "comparisons");
    },
    { cases: 6 },
  ),
  check("Stops after the first pass that swaps nothing", async (t) => {
    const tooFarRight = (places: number) => range(2, 15).toSpliced(places, 0, 1);
    for (const [values, passes] of [
      [[8, ...range(1, 8)], 1],
      [tooFarRight(1), 1],
      [tooFarRight(2), 2],
      [tooFarRight(4), 4],
    ] as [number[], number][]) {
      t.atMost(await sorts(t, values), (passes + 1) * (values.length - 1), "comparisons");
    }
    await sorts(t, tooFarRight(13));
  }),
  swapsNeighbours,
];

export const mistakes: Mistakes = {
  "unset-flag": (_t, { problem }) => problem?.kind === "uninitialized",
  "stops-mid-pass": async (t) => same(await after(t, [1, 3, 2]), [1, 3, 2]),
  async "remembers-last-pair"(t) {
    const sortsReversed = same(await after(t, [4, 3, 2, 1]), [1, 2, 3, 4]);
    return sortsReversed && same(await after(t, [3, 2, 1, 4]), [2, 1, 3, 4]);
  },
  async "never-resets"(t) {
    const inOrder = await sort(t, range(1, 9));
    const oneSwap = await sort(t, [2, 1, ...range(3, 9)]);
    return inOrder.comparisons === 7 && oneSwap.comparisons >= 28;
  },
};
