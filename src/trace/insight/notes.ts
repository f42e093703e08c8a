/** What is worth pointing at in the subject at one step. All positions are its indexes. */
import { formatValue } from "../format.ts";
import type { Slot, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { callsOf, isRewritten } from "./calls.ts";
import { findNumber } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { pivotAt, sidesOf, type Pivot } from "./pivot.ts";
import { rangeAt, type Range } from "./range.ts";
import { EQUAL, SIGNS } from "./relations.ts";
import { forEachTest, isEquality, ordinalOf, PASS_STEPS, perTrace } from "./scan.ts";
import { sortingOf, type Sorting } from "./settled.ts";
import { subjectOf, subjectSlots } from "./subject.ts";

export interface Bracket {
  from: number;
  to: number;
  /** Longest first: a picture uses the first that fits. */
  labels: string[];
}

export interface Notes {
  /** The array that they are about. */
  array?: number;
  range?: Range;
  /** Not what the program is working on just now. */
  idle: number[];
  ruledOut: number[];
  settled: number[];
  pivot?: number;
  /** The pivot's identity, where the work goes on in other arrays. */
  pivotElsewhere?: number;
  brackets: Bracket[];
}

/** Any sort of fewer values could be taken for an insertion sort. */
const FEWEST_INSERTED = 4;

export function notesAt(trace: Trace, state: State, options: PictureOptions = {}): Notes {
  const none = { idle: [], ruledOut: [], settled: [], brackets: [] };
  // Nothing is known at the start, and a run's first frame has enough to do.
  const subject = state.step > 0 ? subjectOf(trace) : undefined;
  if (!subject || state.step < subject.since) return none;
  const { array } = subject;
  const slots = subjectSlots(subject, state);
  const indexes = slots.map((_, index) => index);
  let range = rangeAt(trace, state, options);
  // A search inside a sort leaves its range empty while the sort gets on with something else.
  if (range && !range.isSearch && !range.isGiven && range.to < range.from) range = undefined;
  const isOutside = (index: number): boolean => !!range && (index < range.from || index > range.to);

  if (trace.target || range?.isSearch) {
    const misses = missingSteps(trace);
    const isMissed = (index: number): boolean =>
      (misses?.get(slots[index].identity) ?? Infinity) < state.step;
    const ruledOut = indexes.filter((index) => isOutside(index) || isMissed(index));
    return { ...none, array, range, ruledOut, brackets: wholeRange(range) };
  }

  const ended = sortingOf(trace);
  const sorting = ended && state.step < ended.until ? ended : undefined;
  const settledAt = (options.settled !== false && sorting?.settledAt) || [];
  const pivot = pivotAt(trace, state, options);
  const isElsewhere = pivot && callsOf(trace).isCopied && !isRewritten(trace);
  const pivotIndex = slots.findIndex(({ identity }) => identity === pivot?.identity);
  const isOffChain = offChain(state, slots.length, options);
  const brackets =
    pivot && !isElsewhere
      ? sides(trace, state, slots, pivot)
      : (namedPrefix(state, slots, options) ?? halves(range) ?? wholeRange(range));
  return {
    array,
    range,
    idle: indexes.filter((index) => isOutside(index) || isOffChain(index)),
    ruledOut: [],
    settled: indexes.filter((index) => settledAt[index] <= state.step),
    pivot: pivotIndex < 0 || isElsewhere ? undefined : pivotIndex,
    pivotElsewhere: isElsewhere ? pivot.identity : undefined,
    brackets: brackets.length > 0 || options.prefix ? brackets : inserted(state, slots, sorting),
  };
}

/** For each element that was tested for equality with the target and failed, the step of that. */
const missingSteps = perTrace((trace) => {
  const steps = new Map<number, number>();
  if (!trace.target) return steps;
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
  if (range?.split === undefined) return undefined;
  const { from, split, to } = range;
  if (split <= from || split > to) return undefined;
  return [
    { from, to: split - 1, labels: ["left half", "left"] },
    { from: split, to, labels: ["right half", "right"] },
  ];
}

/** Runs of neighbours that are known to lie on the same side of the pivot. */
function sides(trace: Trace, state: State, slots: Slot[], pivot: Pivot): Bracket[] {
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

/** The values that an insertion sort has put in order so far, as far as its comparisons show. */
function inserted(state: State, slots: Slot[], sorting: Sorting | undefined): Bracket[] {
  const { proof, isDescending, isMoved, settledAt = [] } = sorting ?? {};
  if (!proof?.insertions || !isMoved || settledAt.length < FEWEST_INSERTED) return [];
  const { isFromEnd, steps } = proof.insertions;
  const isDone = settledAt.every((step) => step <= state.step);
  if (isDone || !proof.rankedAt.every(Number.isFinite)) return [];
  const met = (isFromEnd ? slots.toReversed() : slots).slice(
    0,
    steps.filter((step) => step <= state.step).length,
  );
  const broken = met.findIndex(({ identity }, index) => {
    const pair = [met[Math.max(0, index - 1)].identity, identity];
    const [small, large] = isFromEnd === isDescending ? pair : pair.reverse();
    return proof.atMostFrom(small, large) > state.step;
  });
  const length = broken < 0 ? met.length : broken;
  if (length < 2) return [];
  const from = isFromEnd ? slots.length - length : 0;
  const labels = isDescending ? ["in reverse order", "reversed"] : ["in order"];
  return [{ from, to: from + length - 1, labels }];
}

function namedPrefix(
  state: State,
  slots: Slot[],
  { prefix }: PictureOptions,
): Bracket[] | undefined {
  const end = findNumber(state, [prefix]);
  if (!end) return undefined;
  // The place at `i` joins once this turn of the loop has written to it.
  const length = end.value + Number(slots[end.value]?.changedAt > end.changedAt);
  const shown = slots.slice(0, Math.max(0, length));
  const values = shown.flatMap(({ value }) => ordinalOf(value) ?? []);
  if (values.length === 0 || values.length < shown.length) return undefined;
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
