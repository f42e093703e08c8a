import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bookSort, SORT_IDS, SORTS } from "../../src/features/lab/rules/sorts.ts";
import { stabilityOf } from "../../src/features/lab/rules/stability.ts";
import { runTrial } from "../../src/features/lab/rules/trial.ts";
import { run } from "../../src/machine/run.ts";

const withTies = fc.array(fc.constantFrom(3, 12, 21), { minLength: 4, maxLength: 14 });
const inputs = await fc.sample(withTies, { seed: 1, numRuns: 12 });

test.each(SORT_IDS)("%s is stable exactly if the book says so", async (id) => {
  const kinds = new Set<string>();
  for (const input of inputs) {
    const trial = await runTrial(run, bookSort(id), input);
    expect(trial.failure).toBeUndefined();
    kinds.add(stabilityOf(trial).kind);
  }
  expect(kinds).not.toContain("unknown");
  expect(!kinds.has("unstable")).toBe(SORTS[id].stable);
});
