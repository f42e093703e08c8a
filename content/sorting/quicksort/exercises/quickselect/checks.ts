import { check, range, same, sorted, SORTS, type Mistakes, type Program } from "stepbook/checks";
import { mixed, rising, usesPivot } from "../../../sort-checks.ts";

const select = (t: Program, values: number[], k: number) =>
  t.call("select", [values, k], { ban: SORTS });

/** Powers of 2 modulo 211, which are all different and in no useful order. */
const shuffled = range(1, 201).map((i) => Number(2n ** BigInt(i) % 211n));

export const checks = [
  check("Returns the value that belongs at k", async (t) => {
    const values = t.numbers({ min: 1 });
    const k = t.int(0, values.length - 1);
    t.returns(await select(t, values, k), sorted(values)[k]);
  }),
  check("Finds every rank, by partitioning", async (t) => {
    const few = [70, 20, 90, 10, 50, 30];
    for (const k of range(0, few.length)) t.returns(await select(t, few, k), sorted(few)[k]);
    t.ok(
      usesPivot(await select(t, mixed(rising(40)), 17), 40),
      "Your code compares no pivot with the other values. Write it with `partition`.",
    );
  }),
  check("Does less work than a sort", async (t) => {
    for (const k of [0, 60, 100, 199]) {
      const run = await select(t, shuffled, k);
      t.returns(run, sorted(shuffled)[k]);
      t.atMost(run, 1000, "comparisons");
    }
  }),
];

export const mistakes: Mistakes = {
  "past-the-end": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "never-ends": (_t, { problem }) => problem?.kind === "steps" || problem?.kind === "depth",
  "returns-the-index": async (t) => (await select(t, [70, 20, 90, 10, 50], 2)).returned === 2,
  async "sorts-both-sides"(t) {
    const values = shuffled.slice(20, 60);
    return same((await select(t, values, 20)).args[0], sorted(values));
  },
};
