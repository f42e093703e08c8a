import { expect, test } from "vitest";
import { labInput } from "../../src/lab/inputs.ts";
import { runRace, stepAt } from "../../src/lab/race.ts";
import { bookSort, ownSort } from "../../src/lab/sorts.ts";
import type { Runner } from "../../src/lab/trial.ts";
import { run } from "../../src/machine/run.ts";

test("every lane starts from the same unsorted input", async () => {
  const input = [3, 1, 2];
  const { lanes } = await runRace(run, [bookSort("merge-sort"), bookSort("heap-sort")], input);
  for (const { trace } of lanes) {
    const start = trace.at(stepAt(trace, 0)).object(trace.input ?? -1);
    expect(start.items().map(({ value }) => value)).toEqual([3, 1, 2]);
  }
});

test("lanes keep in step by operations, and a swap shows once both writes are paid for", async () => {
  const { lanes, length } = await runRace(run, [bookSort("bubble-sort")], [3, 1, 2]);
  const [{ trace }] = lanes;
  const done = Array.from({ length: length + 1 }, (_, time) => {
    const { comparisons, writes } = trace.countsAt(stepAt(trace, time));
    return `${comparisons}+${writes}`;
  });
  expect(done).toEqual(["0+0", "1+0", "1+0", "1+2", "2+2", "2+2", "2+4", "3+4"]);
  expect(trace.at(stepAt(trace, 2)).events).toContainEqual(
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
