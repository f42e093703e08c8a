import { check, ordersOf, range, same, sorted, type Mistakes } from "stepbook/checks";
import { changedIndexes, mixed, rising, sortWith } from "../../../sort-checks.ts";

const { sort, sorts } = sortWith("shellSort");

const falling = (n: number) => range(1, n + 1).reverse();
const ZIGZAG = range(1, 33).flatMap((i) => [i, i + 32]);
const SHUFFLED = range(1, 65).map((i) => (i * i * i * 7 + i * 29) % 101);

/** How far apart the values that moved are, or NaN if they are unevenly spaced. */
function gapOf(before: number[], after: number[]): number {
  const changed = changedIndexes(before, after);
  const gap = changed[1] - changed[0];
  return changed.every((index, i) => index === changed[0] + i * gap) ? gap : NaN;
}

export const checks = [
  check("Sorts an array of any length", async (t) => {
    for (const n of [6, 8, 2, 3, 4, 5, 1, 0, 13, 20]) await sorts(t, falling(n));
    await sorts(t, [4, -1, 2e9, 4, 0, 9, -1, -2e9, 2]);
    await sorts(t, mixed(rising(130)));
  }),
  check("Needs at most 500 comparisons for the zigzag", async (t) => {
    t.atMost(await sorts(t, ZIGZAG), 500, "comparisons");
  }),
  check("Needs no more for reversed or shuffled values", async (t) => {
    for (const values of [falling(64), SHUFFLED])
      t.atMost(await sorts(t, values), 500, "comparisons");
  }),
  check("Is still a Shell sort", async (t) => {
    const orders = ordersOf(await sorts(t, mixed(rising(40))));
    const gaps = orders.slice(1).map((order, i) => gapOf(orders[i], order));
    const rounds = gaps.filter((gap, i) => gap !== gaps[i - 1]);
    t.ok(
      rounds.every((gap) => gap >= 1) && rounds.length > 1 && rounds.length <= 20,
      "The array ends up in order, but not by rounds that each keep to one gap. Change only the gaps.",
    );
  }),
];

export const mistakes: Mistakes = {
  "never-ends": (_t, { problem }) => problem?.kind === "steps",
  async "fractional-gap"(t) {
    const { trace, steps } = await sort(t, falling(8));
    return range(1, steps + 1)
      .flatMap((step) => trace.at(step).events)
      .some((e) => e.kind === "read" && e.place.kind === "item" && e.place.index % 1 !== 0);
  },
  async "skips-gap-one"(t) {
    for (const n of [6, 8, 4, 2]) {
      const [after] = (await sort(t, falling(n))).args;
      if (same(sorted(after), sorted(falling(n))) && !same(after, sorted(after))) return true;
    }
    return false;
  },
  // Only a first round with a gap of 1 compares every pair of reversed values, and more rounds follow.
  "smallest-first": async (t) => (await sort(t, falling(20))).comparisons > (20 * 19) / 2,
};
