import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Kind, RECORD_LENGTHS, Step, STEP_LENGTH } from "../../src/trace/log.ts";
import { IndexedLog } from "../../src/trace/indexed-log.ts";

const LENGTH = RECORD_LENGTHS[Kind.Store];

/** Adds steps with these numbers of records, and gives the step of each record. */
function append(store, counts) {
  const log = new Int32Array(LENGTH * counts.reduce((sum, count) => sum + count, 0));
  for (let at = 0; at < log.length; at += LENGTH) log[at] = Kind.Store;
  const steps = new Int32Array(STEP_LENGTH * counts.length);
  let end = store.log.length;
  counts.forEach(
    (count, step) => (steps[step * STEP_LENGTH + Step.LogEnd] = end += count * LENGTH),
  );
  const first = store.lastStep + 1;
  store.append({ log, steps, constants: [], typed: [], output: "" });
  return counts.flatMap((count, step) => Array(count).fill(first + step));
}

test("a record is dated to its step, among empty steps and long ones, as the trace grows", () => {
  const chunk = fc.array(fc.constantFrom(0, 0, 1, 2, 40), { minLength: 1, maxLength: 30 });
  const agrees = fc.property(fc.array(chunk, { minLength: 1, maxLength: 4 }), (chunks) => {
    const store = new IndexedLog();
    const steps = [];
    for (const counts of chunks) {
      steps.push(...append(store, counts));
      expect(steps.map((_, record) => store.stepOf(record * LENGTH))).toEqual(steps);
    }
  });
  fc.assert(agrees, { seed: 11, numRuns: 100 });
});
