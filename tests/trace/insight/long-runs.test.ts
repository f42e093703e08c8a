import { expect, test } from "vitest";
import { callTree } from "../../../src/trace/insight/call-tree.ts";
import { inputSlots } from "../../../src/trace/insight/lookup.ts";
import { notesAt } from "../../../src/trace/insight/notes.ts";
import { algorithm, traceOf } from "../traces.ts";

const upTo = (length: number) => [...Array(length).keys()];

test("a stuck partition still shows what it learnt before it stuck", async () => {
  const source = `function f(a) {
    const pivot = a[0];
    for (let i = 1, turns = 0; turns < 6000; turns++) if (a[i] < pivot) i++;
  }`;
  const trace = await traceOf(source, [5, 1, 2, 9, 3]);
  const { brackets } = notesAt(trace, trace.at(trace.steps - 5));
  expect(brackets.map(({ from, to, labels }) => [from, to, labels[0]])).toEqual([
    [1, 2, "< 5"],
    [3, 3, "≥ 5"],
  ]);
});

test("a small tree is ready at once, and a large one comes whole in slices", async () => {
  expect(callTree(await traceOf(algorithm("merge-sort"), upTo(16))).result).toHaveLength(31);
  const large = callTree(await traceOf(algorithm("merge-sort"), upTo(200)));
  expect(large.result).toBeUndefined();
  expect(large.finish()).toHaveLength(399);
  expect(large.finish().filter(({ hidesMore }) => hidesMore)).toEqual([]);
});

test("a tree with too many calls says so, and knows when its open calls return", async () => {
  const trace = await traceOf(algorithm("merge-sort"), upTo(600));
  const calls = callTree(trace).finish();
  expect(calls).toHaveLength(1100);
  expect(calls.findIndex(({ hidesMore }) => hidesMore)).toBe(1099);
  expect(calls[0].returnedAt).toBe(trace.steps);
});

test("an input that keeps growing is read only as far as a picture goes", async () => {
  const trace = await traceOf("function f(a) {\n  while (a.length < 900) a.push(1);\n}", [2, 1]);
  expect(inputSlots(trace, trace.at(trace.steps))).toHaveLength(502);
});
