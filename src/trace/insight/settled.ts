/**
 * When each place of the input is settled. Three things must all hold:
 *
 * 1. it holds the value that sorting puts there;
 * 2. the run never writes there again;
 * 3. the comparisons so far order that element against every other, directly or through a chain.
 *
 * The first two make the mark true. The third keeps it from being hindsight: a value that merely
 * happens to start in the right place is not marked until the algorithm could know.
 */
import type { Slot } from "../state.ts";
import type { Trace } from "../trace.ts";
import { inputSlots } from "./lookup.ts";
import { ascending, forEachTest, isLedByComparisons, isOrdinal, perTrace } from "./scan.ts";

const MAX_PROOF_STEPS = 40_000;
const MAX_PROOF_VALUES = 128;

/** For each index, the step from which it is settled; Infinity if it never is. */
export const settlingSteps = perTrace((trace): number[] => {
  const { writes } = trace.countsAt(trace.steps);
  if (trace.target || trace.outcome?.status !== "finished") return [];
  const values = inputSlots(trace, trace.at(0)).map(({ value }) => value);
  const final = inputSlots(trace, trace.at(trace.steps));
  if (!values.every(isOrdinal) || final.length !== values.length) return [];
  const sorted = values.toSorted(ascending);
  const reversed = sorted.toReversed();
  const goal = final.every(({ value }, index) => value === reversed[index]) ? reversed : sorted;

  const isProvable =
    isLedByComparisons(trace) &&
    trace.steps <= MAX_PROOF_STEPS &&
    values.length <= MAX_PROOF_VALUES;
  const proofs = isProvable ? provingSteps(trace, values) : undefined;
  // A run that moves nothing may be no sort at all, unless it proves the whole order.
  const isShownSorted =
    proofs?.every(Number.isFinite) && values.every((value, at) => value === sorted[at]);
  if (writes === 0 && !isShownSorted) return [];
  const knownAt = ({ identity, changedAt }: Slot): number =>
    proofs ? (proofs[identity - 1] ?? Infinity) : changedAt || Infinity;
  return final.map((slot, index) =>
    slot.value === goal[index] ? Math.max(slot.changedAt, knownAt(slot)) : Infinity,
  );
});

/** For each element of the input, the step at which its rank follows from the comparisons. */
function provingSteps(trace: Trace, values: (number | string)[]): number[] {
  const { length } = values;
  /** `isAtMost[x][y]` is 1 once element x is known to be no larger than element y. */
  const isAtMost = values.map((_, x) => new Uint8Array(length).fill(1, x, x + 1));
  const unranked = values.map(() => length - 1);
  const proofs = values.map(() => Infinity);

  const learn = (small: number, large: number, step: number): void => {
    if (isAtMost[small][large]) return;
    const larger = isAtMost[large];
    for (let x = 0; x < length; x++) {
      const row = isAtMost[x];
      if (!row[small] || row[large]) continue;
      for (let y = 0; y < length; y++) {
        if (!larger[y] || row[y]) continue;
        row[y] = 1;
        // Equal elements are ordered both ways, and count once.
        if (isAtMost[y][x]) continue;
        if (--unranked[x] === 0) proofs[x] = step;
        if (--unranked[y] === 0) proofs[y] = step;
      }
    }
  };
  forEachTest(trace, 0, trace.steps, ({ elements }, step) => {
    const [x, y] = [elements[0] - 1, elements[1] - 1];
    if (!(x in values && y in values)) return;
    if (values[x] <= values[y]) learn(x, y, step);
    if (values[y] <= values[x]) learn(y, x, step);
  });
  return proofs;
}
