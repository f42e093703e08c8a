/** What is worth pointing at in the input array at one step. All positions are its indexes. */
import { formatValue } from "../format.ts";
import type { Slot, State, Variable } from "../state.ts";
import type { Trace } from "../trace.ts";
import { findNumber, inputSlots } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { EQUAL, pivotAt, sidesOf, SIGNS } from "./pivot.ts";
import { rangeAt, type Range } from "./range.ts";
import { forEachTest, isEquality, isOrdinal, PASS_STEPS, perTrace } from "./scan.ts";
import { settlingSteps } from "./settled.ts";

export interface Bracket {
  from: number;
  to: number;
  /** Longest first: a picture uses the first that fits. */
  labels: string[];
}

export interface Notes {
  range?: Range;
  /** Not what the program is working on just now. */
  idle: number[];
  ruledOut: number[];
  settled: number[];
  pivot?: number;
  brackets: Bracket[];
}

export function notesAt(trace: Trace, state: State, options: PictureOptions = {}): Notes {
  const slots = inputSlots(trace, state);
  const indexes = slots.map((_, index) => index);
  let range = rangeAt(trace, state, options);
  // A search inside a sort leaves its range empty while the sort gets on with something else.
  if (range && !trace.target && !range.isGiven && range.to < range.from) range = undefined;
  const isOutside = (index: number): boolean => !!range && (index < range.from || index > range.to);

  if (trace.target) {
    const misses = missingSteps(trace);
    const isMissed = (index: number): boolean =>
      (misses?.get(slots[index].identity) ?? Infinity) < state.step;
    const ruledOut = indexes.filter((index) => isOutside(index) || isMissed(index));
    return { range, idle: [], ruledOut, settled: [], brackets: wholeRange(range) };
  }

  // Nothing is settled at the start, and a run's first frame has enough to do.
  const settling = options.settled === false || state.step === 0 ? undefined : settlingSteps(trace);
  const pivot = pivotAt(state, options);
  const pivotIndex = pivot && slots.findIndex(({ identity }) => identity === pivot.identity);
  const isOffChain = offChain(state, slots.length, options);
  return {
    range,
    idle: indexes.filter((index) => isOutside(index) || isOffChain(index)),
    ruledOut: [],
    settled: indexes.filter((index) => (settling?.[index] ?? Infinity) <= state.step),
    pivot: pivotIndex === -1 ? undefined : pivotIndex,
    brackets: pivot
      ? sides(trace, state, slots, pivot)
      : (orderedPrefix(state, slots, options) ?? halves(range) ?? wholeRange(range)),
  };
}

/** For each element that was tested for equality with the target and failed, the step of that. */
const missingSteps = perTrace((trace) => {
  const steps = new Map<number, number>();
  forEachTest(trace, 0, PASS_STEPS, ({ operator, result, elements }, step) => {
    const others = elements.filter((identity) => identity !== trace.target?.identity);
    const isMiss = isEquality(operator) && result === operator.startsWith("!");
    if (isMiss && others.length === 1 && !steps.has(others[0])) steps.set(others[0], step);
  });
  return steps;
});

function wholeRange(range: Range | undefined): Bracket[] {
  if (!range || range.to < range.from) return [];
  const size = range.to - range.from + 1;
  return [{ from: range.from, to: range.to, labels: [`${size} in range`] }];
}

function halves(range: Range | undefined): Bracket[] | undefined {
  if (!range?.isGiven || range.split === undefined) return undefined;
  const { from, split, to } = range;
  if (split <= from || split > to) return undefined;
  return [
    { from, to: split - 1, labels: ["left half", "left"] },
    { from: split, to, labels: ["right half", "right"] },
  ];
}

/** Runs of neighbours that are known to lie on the same side of the pivot. */
function sides(trace: Trace, state: State, slots: Slot[], pivot: Variable): Bracket[] {
  const known = sidesOf(trace, state, pivot);
  const runs: { from: number; to: number; bits: number }[] = [];
  for (const [index, { identity }] of slots.entries()) {
    const bits = known.get(identity);
    if (!bits) continue;
    const last = runs.at(-1);
    if (last?.to === index - 1 && (last.bits & ~EQUAL) === (bits & ~EQUAL)) {
      last.to = index;
      last.bits |= bits;
    } else {
      runs.push({ from: index, to: index, bits });
    }
  }
  const value = formatValue(state, pivot.value, 12);
  return runs.map(({ from, to, bits }) => ({
    from,
    to,
    labels: [`${SIGNS[bits]} ${value}`, SIGNS[bits]],
  }));
}

function orderedPrefix(
  state: State,
  slots: Slot[],
  { prefix }: PictureOptions,
): Bracket[] | undefined {
  const end = findNumber(state, [prefix]);
  if (!end) return undefined;
  // The place at `i` joins once this turn of the loop has written to it.
  const length = end.value + Number(slots[end.value]?.changedAt > end.changedAt);
  const values = slots.slice(0, Math.max(0, length)).map(({ value }) => value);
  if (values.length === 0 || !values.every(isOrdinal)) return undefined;
  if (values.some((value, index) => value < values[index - 1])) return undefined;
  return [{ from: 0, to: values.length - 1, labels: ["in order"] }];
}

function offChain(
  state: State,
  length: number,
  options: PictureOptions,
): (index: number) => boolean {
  const gap = findNumber(state, [options.gap]);
  const at = gap && findNumber(state, ["i"]);
  if (!at || gap.value <= 1 || at.value >= length) return () => false;
  return (index) => (index - at.value) % gap.value !== 0;
}
