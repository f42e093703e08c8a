import { expect, test } from "vitest";
import { labInput } from "../../../src/features/lab/rules/inputs.ts";
import { STARTERS } from "../../../src/features/lab/rules/own-sort.ts";
import { runRace, stepAt } from "../../../src/features/lab/rules/race.ts";
import { bookSort, ownSort } from "../../../src/features/lab/rules/sorts.ts";
import type { Runner } from "../../../src/machine/runner.ts";
import { run } from "../../../src/machine/run.ts";

test("every lane starts from the same unsorted input", async () => {
  const input = [3, 1, 2];
  const { lanes } = await runRace(run, [bookSort("merge-sort"), bookSort("heap-sort")], input);
  for (const lane of lanes) {
    const start = lane.trace.at(stepAt(lane, 0)).object(lane.trace.input ?? -1);
    expect(start.items().map(({ value }) => value)).toEqual([3, 1, 2]);
  }
});

test("lanes keep in step by operations, and a swap shows once both writes are paid for", async () => {
  const { lanes, length } = await runRace(run, [bookSort("bubble-sort")], [3, 1, 2]);
  const [lane] = lanes;
  const done = Array.from({ length: length + 1 }, (_, time) => {
    const { comparisons, writes } = lane.countsAt(stepAt(lane, time));
    return `${comparisons}+${writes}`;
  });
  expect(done).toEqual(["0+0", "1+0", "1+0", "1+2", "2+2", "2+2", "2+4", "3+4"]);
  expect(lane.trace.at(stepAt(lane, 2)).events).toContainEqual(
    expect.objectContaining({ kind: "compare", counted: true }),
  );
});

test("ties share a place, and a sort that fails has none and does not set the length", async () => {
  const brief: Runner = (request) => run({ ...request, limits: { steps: 5000 } });
  const sorts = [
    bookSort("selection-sort"),
    bookSort("bubble-sort"),
    bookSort("cocktail-sort"),
    ownSort("function sort(a) { a[0] = 0; }"),
    ownSort("function sort(a) { while (a[0] < a[1]) {} }"),
  ];
  const { lanes, length } = await runRace(brief, sorts, labInput("sorted", 10));
  expect(lanes.map(({ place }) => place)).toEqual([3, 1, 1, undefined, undefined]);
  expect(length).toBe(45);
});

test("values copied into new arrays are writes, however the copy is spelt", async () => {
  const quick = (below: string, above: string) =>
    ownSort(`function sort(a) {
      if (a.length < 2) return a;
      const [pivot, ...rest] = a;
      ${below}
      ${above}
      return [...sort(below), pivot, ...sort(above)];
    }`);
  const sorts = [
    quick(
      "const below = rest.filter((x) => x < pivot);",
      "const above = rest.filter((x) => x >= pivot);",
    ),
    quick(
      "const below = []; for (const x of rest) if (x < pivot) below.push(x);",
      "const above = []; for (const x of rest) if (x >= pivot) above.push(x);",
    ),
  ];
  const { lanes } = await runRace(run, sorts, [2, 3, 1]);
  // Two values go into `rest`, one into each side, and three into the answer.
  expect(lanes.map(({ counts }) => counts.writes)).toEqual([7, 7]);
  expect(lanes.map(({ place }) => place)).toEqual([1, 1]);
});

test("a swap by destructuring is still two writes", async () => {
  const { lanes } = await runRace(run, [ownSort(STARTERS.typescript)], [2, 1]);
  expect(lanes[0].counts).toEqual({ comparisons: 1, writes: 2 });
});

test("code that does not compile has a lane that says so", async () => {
  const { lanes } = await runRace(run, [ownSort("function sort(a) {")], [2, 1]);
  expect(lanes).toMatchObject([{ place: undefined, failure: { kind: "program" } }]);
});
