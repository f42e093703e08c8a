import { expect, test } from "vitest";
import { ownView } from "../../../src/player/views/own-picture.ts";
import type { ViewName } from "../../../src/player/views/registry.ts";
import { SORTS } from "../../../src/features/lab/rules/sorts.ts";
import { callTree, contentsOf } from "../../../src/trace/insight/call-tree.ts";
import { figureOf, type Figure } from "../../../src/trace/insight/figure.ts";
import { algorithm, traceOf } from "../../trace/traces.ts";

const INPUTS = [
  [5, 9, 2, 7, 3, 6],
  [4, 3, 2, 1],
  [1, 2, 3, 4, 5],
  [17, 5, 5, 90, 8, 42, 3, 66, 1],
];

const FIGURES: Record<string, Figure> = {
  "merge-sort": "calls",
  "quick-sort": "calls",
  "quick-sort-hoare": "calls",
  "quick-sort-three-way": "calls",
  "heap-sort": "heap",
  "counting-sort": "buckets",
  "radix-sort": "buckets",
};

test.each(Object.keys(SORTS))("%s is known by what it does", async (id) => {
  for (const input of INPUTS) {
    expect(figureOf(await traceOf(algorithm(id), input)), `${input}`).toBe(FIGURES[id]);
  }
});

const RECURSIVE_HEAP = `
function sink(v, n, at) {
  let big = at;
  const left = 2 * at + 1, right = left + 1;
  if (left < n && v[left] > v[big]) big = left;
  if (right < n && v[right] > v[big]) big = right;
  if (big === at) return;
  [v[at], v[big]] = [v[big], v[at]];
  sink(v, n, big);
}
function mine(v) {
  for (let i = v.length - 1; i >= 0; i--) sink(v, v.length, i);
  for (let i = v.length - 1; i > 0; i--) {
    [v[0], v[i]] = [v[i], v[0]];
    sink(v, i, 0);
  }
}`;

test("a heap is known under any names, and a long input keeps its bars", async () => {
  expect(figureOf(await traceOf(RECURSIVE_HEAP, INPUTS[0]))).toBe("heap");
  const long = Array.from({ length: 17 }, (_, i) => (i * 7) % 17);
  expect(figureOf(await traceOf(RECURSIVE_HEAP, long))).toBeUndefined();
});

const BY_SLICES = `
function sort(v) {
  if (v.length < 2) return v;
  const half = Math.floor(v.length / 2);
  const [x, y] = [sort(v.slice(0, half)), sort(v.slice(half))];
  const out = [];
  while (x.length && y.length) out.push(y[0] < x[0] ? y.shift() : x.shift());
  return [...out, ...x, ...y];
}`;

const BY_FILTER = `
function sort(v) {
  if (v.length < 2) return v;
  const [p, ...rest] = v;
  return [...sort(rest.filter((x) => x < p)), p, ...sort(rest.filter((x) => x >= p))];
}`;

test("calls that are given slices make a tree of what they return", async () => {
  const trace = await traceOf(BY_SLICES, [5, 9, 2]);
  const end = trace.at(trace.steps);
  const calls = callTree(trace)
    .finish()
    .map((call) => [call.from, contentsOf(trace, end, call).slots.map(({ value }) => value)]);
  expect(calls).toEqual([
    [0, [2, 5, 9]],
    [0, [5]],
    [1, [2, 9]],
    [1, [9]],
    [2, [2]],
  ]);
  expect(figureOf(await traceOf(BY_SLICES, INPUTS[0]))).toBe("calls");
  expect(figureOf(await traceOf(BY_FILTER, INPUTS[0]))).toBe("calls");
});

test.each<[string, ViewName, string, ViewName]>([
  ["bubble-sort", "bars", algorithm("quick-sort"), "calls"],
  ["bubble-sort", "boxes", algorithm("insertion-sort"), "boxes"],
  ["heap-sort", "heap", algorithm("bubble-sort"), "bars"],
  ["heap-sort", "heap", algorithm("radix-sort"), "buckets"],
  ["heap-sort", "heap", algorithm("heap-sort").replaceAll("2 * i + 1", "i + 1"), "heap"],
  ["quick-sort-hoare", "bars", `${algorithm("quick-sort-hoare")}// mine`, "bars"],
  ["bubble-sort", "memory", algorithm("quick-sort"), "memory"],
])("a cell of %s drawn as %s, given other code (%#)", async (id, view, source, expected) => {
  const built = await traceOf(algorithm(id), INPUTS[0]);
  expect(ownView(view, built, await traceOf(source, INPUTS[0]))).toBe(expected);
});
