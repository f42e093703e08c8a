/** The part of the subject that the running call is working on, read from its own variables. */
import { Step } from "../log.ts";
import type { State } from "../state.ts";
import type { Trace } from "../trace.ts";
import {
  callsOf,
  isOnSubject,
  numberAt,
  numberGiven,
  recordsAt,
  routineOf,
  variablesOf,
} from "./calls.ts";
import { closingBounds } from "./closing-bounds.ts";
import { givenBounds, type Bounds } from "./given-bounds.ts";
import { narrowingBounds } from "./narrowing-bounds.ts";
import { perOpening } from "./opening.ts";
import type { PictureOptions } from "./options.ts";
import { subjectOf } from "./subject.ts";

export interface Range {
  /** Both inclusive and within the array. It is empty when `to` is less than `from`. */
  from: number;
  to: number;
  /** Where the second half begins, if the call has divided it. */
  split?: number;
  /** The call was handed this range, rather than narrowing it in a loop. */
  isGiven: boolean;
  /** What lies outside it has been ruled out. */
  isSearch: boolean;
}

const inferredBounds = perOpening((trace) => {
  const bounds = new Map<number, Bounds>();
  for (const routine of callsOf(trace).byRoutine.keys()) {
    const narrowing = narrowingBounds(trace, routine);
    const found = narrowing?.isSearch
      ? narrowing
      : (givenBounds(trace, routine) ?? narrowing ?? closingBounds(trace, routine));
    if (found) bounds.set(routine, found);
  }
  return bounds;
});

/** Where a function keeps its range. What a lesson names comes before what the run shows. */
export function boundsOf(
  trace: Trace,
  routine: number,
  { range, halfOpen }: PictureOptions = {},
): Bounds | undefined {
  if (range === false) return undefined;
  let bounds = inferredBounds(trace).get(routine);
  const [low, high] = (range ?? []).map((name) =>
    variablesOf(trace, routine).find((variable) => variable.name === name),
  );
  if (low && high && (bounds?.low !== low.slot || bounds.high !== high.slot)) {
    const isSearch = trace.target !== undefined;
    const isGiven = Boolean(low.isParameter) && !isSearch;
    bounds = { low: low.slot, high: high.slot, isHalfOpen: false, isGiven, isSearch };
  }
  return bounds && halfOpen !== undefined ? { ...bounds, isHalfOpen: halfOpen } : bounds;
}

/** The range of the call with this record. With `asGiven`, the one that it began with. */
export function rangeIn(
  trace: Trace,
  state: State,
  record: number,
  options: PictureOptions,
  asGiven = false,
): Range | undefined {
  const bounds = boundsOf(trace, routineOf(trace, record), options);
  const subject = subjectOf(trace);
  if (!bounds || !subject || !isOnSubject(trace, state, record)) return undefined;
  const { isGiven, isHalfOpen, isSearch = false, split } = bounds;
  const end = trace.store.column(state.step, Step.LogEnd);
  const [low, high] = [bounds.low, bounds.high].map((slot) =>
    isGiven || asGiven ? numberGiven(trace, record, slot) : numberAt(trace, record, slot, end),
  );
  if (low === undefined || (high === undefined && !isSearch)) return undefined;
  const last = subject.elements.size - 1;
  const middle = split && numberAt(trace, record, split.slot, end);
  return {
    from: Math.max(0, Math.ceil(low)),
    to: Math.min(last, high === undefined ? last : Math.floor(high) - Number(isHalfOpen)),
    split: middle === undefined ? undefined : Math.floor(middle) + (split?.offset ?? 0),
    isGiven,
    isSearch,
  };
}

/** The range of the innermost call that has one, so that a helper such as `swap` changes nothing. */
export function rangeAt(trace: Trace, state: State, options: PictureOptions): Range | undefined {
  let inner: Range | undefined;
  for (const record of recordsAt(trace, state)) {
    const range = rangeIn(trace, state, record, options);
    if (!inner) {
      inner = range;
      if (inner && (inner.split !== undefined || !inner.isGiven)) break;
      continue;
    }
    // A merge works on the halves that its caller made.
    return range?.from === inner.from && range.to === inner.to ? range : inner;
  }
  return inner;
}
