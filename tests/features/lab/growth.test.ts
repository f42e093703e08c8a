import { expect, test } from "vitest";
import {
  doublingOf,
  measureGrowth,
  SIZES,
  type Growth,
} from "../../../src/features/lab/rules/growth.ts";
import { bookSort, ownSort } from "../../../src/features/lab/rules/sorts.ts";
import type { Runner } from "../../../src/machine/runner.ts";
import { run } from "../../../src/machine/run.ts";

test.each([
  ["insertion-sort", "sorted", "n"],
  ["merge-sort", "random", "n log n"],
  ["merge-sort", "sorted", "n log n"],
  ["quick-sort", "random", "n log n"],
  ["quick-sort", "sorted", "n²"],
  ["radix-sort", "random", "n"],
] as const)("%s on %s input compares like %s", async (id, shape, resembles) => {
  const growth = await measureGrowth(run, bookSort(id), shape);
  expect(growth.points.map(({ n }) => n)).toEqual(SIZES);
  expect(doublingOf(growth)?.resembles).toBe(resembles);
});

test("a stopped measurement goes on from where it was", async () => {
  let runs = 0;
  const stopsOnce: Runner = (request) =>
    ++runs === 3 ? Promise.reject(new Error("stopped")) : run(request);
  const sort = bookSort("bubble-sort");
  let soFar: Growth | undefined;
  const first = measureGrowth(stopsOnce, sort, "sorted", undefined, (growth) => (soFar = growth));
  await expect(first).rejects.toThrow("stopped");
  const { points } = await measureGrowth(stopsOnce, sort, "sorted", soFar);
  expect(points).toEqual(SIZES.map((n) => ({ n, comparisons: n - 1, writes: 0 })));
  expect(runs).toBe(SIZES.length + 1);
});

test("a run that does not sort gives no figure", async () => {
  const sort = ownSort("function sort(a) { if (a.length < 20) a.sort((x, y) => x - y); }");
  const { points, failure } = await measureGrowth(run, sort, "random");
  expect(points.map(({ n }) => n)).toEqual([8, 16]);
  expect(failure?.kind).toBe("wrong");
});

test.each([
  ["a fixed few", [3, 3, 3], undefined],
  ["a fixed many", [900, 900, 900], { factor: 1 }],
  ["one a value", [64, 128, 256], { factor: 2, resembles: "n" }],
])("comparisons that are %s get a class only if they grow", (_name, counts, doubling) => {
  const points = counts.map((comparisons, at) => ({ n: 64 * 2 ** at, comparisons, writes: 0 }));
  expect(doublingOf({ points })).toEqual(doubling);
});
