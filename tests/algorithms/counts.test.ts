import { expect, test } from "vitest";
import { orderings } from "../../src/features/lab/rules/inputs.ts";
import { bookSort, type SortId } from "../../src/features/lab/rules/sorts.ts";
import { run } from "../../src/machine/run.ts";
import type { Counts } from "../../src/trace/state.ts";
import published from "./counts.json" with { type: "json" };

/** Few enough to stay far inside the time limit on a busy machine. */
const BATCH = 60;

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);
const comparisons = (runs: Counts[]): number[] => runs.map((counts) => counts.comparisons);

const MEASURES: Record<string, [SortId, (runs: Counts[]) => number]> = {
  "OEIS A159324": ["insertion-sort", (runs) => sum(comparisons(runs))],
  "OEIS A288964": ["quick-sort", (runs) => sum(comparisons(runs))],
  "OEIS A001855": ["merge-sort", (runs) => Math.max(...comparisons(runs))],
  "OEIS A001809": ["bubble-sort", (runs) => sum(runs.map(({ writes }) => writes / 2))],
};

const permutations = published.n.map((n) => orderings(n).filter((a) => new Set(a).size === n));

/** One trace holds the sorting of all the inputs, which is far quicker than a sandbox for each. */
async function countEach(id: SortId, inputs: number[][]): Promise<Counts[]> {
  const source = `function sortEach(inputs) { for (const a of inputs) {
    sort(a);
    const done = true;
  } }
  ${bookSort(id).source}`;
  const { trace } = await run({ source, call: { name: "sortEach", args: [inputs] } });
  let step = 0;
  return inputs.map(() => {
    const before = trace.countsAt(step);
    step = trace.find(step, 1, { file: "main.ts", line: 3 }) ?? -1;
    const { comparisons, writes } = trace.countsAt(step);
    return { comparisons: comparisons - before.comparisons, writes: writes - before.writes };
  });
}

test.each(published.series)("$what", async ({ source, values }) => {
  const [id, measure] = MEASURES[source];
  const measured: number[] = [];
  for (const inputs of permutations) {
    const runs: Counts[] = [];
    for (let start = 0; start < inputs.length; start += BATCH) {
      runs.push(...(await countEach(id, inputs.slice(start, start + BATCH))));
    }
    measured.push(measure(runs));
  }
  expect(measured).toEqual(values);
});
