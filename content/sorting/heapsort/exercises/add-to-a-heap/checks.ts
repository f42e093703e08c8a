import {
  check,
  range,
  same,
  show,
  sorted,
  SORTS,
  type Tester,
  type Mistakes,
  type Program,
} from "stepbook/checks";
import { drawHeap, parentOf } from "../../heap-checks.ts";

const add = (t: Program, heap: number[], value: number) =>
  t.call("add", [heap, value], { target: 1, ban: SORTS });
const after = async (t: Program, heap: number[], value: number) =>
  (await add(t, heap, value)).args[0];

const HEAP = [90, 50, 80, 20, 40, 70, 60, 10, 15, 30];

async function addsWell(t: Tester, heap: number[], value: number) {
  const run = await add(t, heap, value);
  const [result] = run.args;
  const values = [...heap, value];
  t.ok(same(sorted(result), sorted(values)), "The heap does not hold the right values.", {
    expected: `a heap of ${values.join(", ")}`,
    actual: show(result),
  });
  const at = result.findIndex((child, i) => i > 0 && child > result[parentOf(i)]);
  t.ok(at < 0, `The ${result[at]} is larger than its parent, ${result[parentOf(at)]}.`, {
    expected: "a heap",
    actual: show(result),
  });
  return run;
}

export const checks = [
  check("Leaves a heap, with the new value in it", async (t) => {
    await addsWell(t, HEAP.slice(0, t.int(0, HEAP.length)), 5 * t.int(1, 20));
  }),
  check("Works for any heap", async (t) => {
    const heap = drawHeap(t, { max: 20 });
    await addsWell(t, heap, t.pick([...heap, 0]) + t.int(-1, 1));
  }),
  check("Carries a new largest value to the root", async (t) => {
    for (const size of [6, 7, 10]) await addsWell(t, HEAP.slice(0, size), 99);
    await addsWell(t, [0, 0, -4, -1], 3);
    await addsWell(t, [-2, -5, -3], 0);
  }),
  check("Follows one path through the tree", async (t) => {
    // Each level is below the one above it, but in no order of its own.
    const heap = range(1, 101).map((i) => 700 - 100 * Math.floor(Math.log2(i)) + ((i * 37) % 97));
    for (const value of [900, 450, 0]) t.atMost(await addsWell(t, heap, value), 14, "comparisons");
  }),
];

export const mistakes: Mistakes = {
  "no-such-index": async (t, { problem }) =>
    problem
      ? problem.kind === "out-of-bounds"
      : (await after(t, [9, 5], 3)).some((value) => value === undefined),
  "never-ends": (_t, { problem }) => problem?.kind === "steps",
  "one-level-only": async (t) => same(await after(t, [9, 5, 8], 12), [9, 12, 8, 5]),
  "wrong-parent": async (t) =>
    same(await after(t, [9, 5, 8, 1], 6), [9, 5, 8, 1, 6]) &&
    same(await after(t, [9, 5], 12), [12, 9, 5]),
  "along-the-array": async (t) => same(await after(t, [9, 8, 7, 6, 5], 12), [12, 9, 8, 7, 6, 5]),
};
