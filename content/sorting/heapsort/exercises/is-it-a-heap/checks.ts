import { check, range, type Mistakes, type Program } from "stepbook/checks";
import { drawHeap, parentOf } from "../../heap-checks.ts";

const isHeap = (t: Program, values: number[]) => t.call("isHeap", [values]);
const says = async (t: Program, values: number[]) => (await isHeap(t, values)).returned;

const HEAP = [90, 50, 80, 20, 40, 70, 60, 10];

export const checks = [
  check("Accepts a heap", async (t) => {
    for (const values of [HEAP, [9, 5, 8], [9, 5, 8, 1, 4, 7], [5, 5, 5], [-1, -2], [4], []]) {
      const run = await isHeap(t, values);
      t.returns(run, true);
      t.unchanged(run);
    }
  }),
  check("Notices any child that is larger than its parent", async (t) => {
    for (const child of range(1, HEAP.length)) {
      const values = HEAP.with(child, HEAP[parentOf(child)] + 5);
      const run = await isHeap(t, values);
      t.returns(run, false);
      t.unchanged(run);
    }
    for (const values of [
      [9, 5, 8, 1, 4, 7, 9],
      [-1, 0],
      [-1, -2, 0],
      [0, 1],
    ])
      t.returns(await isHeap(t, values), false);
  }),
  check(
    "Works for any values, and any depth",
    async (t) => {
      const heap = drawHeap(t, { min: 2, max: 40 });
      t.returns(await isHeap(t, heap), true);
      const child = heap.length - t.int(1, heap.length - 1);
      t.returns(await isHeap(t, heap.with(child, heap[parentOf(child)] + 1)), false);
    },
    { cases: 6 },
  ),
];

export const mistakes: Mistakes = {
  "missing-child": async (t, { problem }) =>
    t.language === "cpp"
      ? problem?.kind === "out-of-bounds"
      : (await says(t, [9, 5, 8])) === true && (await says(t, [9, 5])) === false,
  "orders-the-children": async (t) =>
    (await says(t, [9, 8, 5])) === true && (await says(t, [9, 5, 8])) === false,
  "refuses-ties": async (t) =>
    (await says(t, [9, 5, 8])) === true && (await says(t, [5, 5, 5])) === false,
  "left-child-only": async (t) =>
    (await says(t, [5, 9, 1])) === false && (await says(t, [5, 1, 9])) === true,
  "root-only": async (t) =>
    (await says(t, [5, 1, 9])) === false && (await says(t, [9, 5, 8, 6, 1])) === true,
};
