import { CompareFlag, Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { readComparison } from "../read-events.ts";
import type { Comparator, State, StepEvent, Value } from "../state.ts";
import type { StepFilter, Trace } from "../trace.ts";
import { scalarIn } from "../values.ts";

export type ElementTest = StepEvent & { kind: "compare"; elements: [number, number] };

/** No search or partition of 500 values is longer, unless it is stuck and learning nothing more. */
export const PASS_STEPS = 5000;

/** The states after `from`, up to and including `to`, that match a filter. */
export function* statesWith(
  trace: Trace,
  what: StepFilter,
  from = 0,
  to = trace.steps,
): Generator<State> {
  const last = Math.min(to, trace.steps);
  for (let step = from; (step = trace.find(step, 1, what, last) ?? 0);) yield trace.at(step);
}

/** The tests of elements in the same steps, without their labels. Far cheaper than their states. */
export function forEachTest(
  { store, steps }: Trace,
  from: number,
  to: number,
  visit: (test: ElementTest, step: number) => void,
): void {
  let at = store.column(from, Step.LogEnd);
  for (let step = from + 1; step <= Math.min(to, steps); step++) {
    for (const end = store.column(step, Step.LogEnd); at < end;) {
      const kind = store.kind(at);
      const isTest = kind === Kind.Compare || kind === Kind.CompareDifference;
      if (isTest && store.log.get(at + 1) & CompareFlag.OfElements) {
        visit(readComparison(store, at, () => "") as ElementTest, step);
      }
      at += RECORD_LENGTHS[kind];
    }
  }
}

export function elementTests(state: State): ElementTest[] {
  return state.events.filter(
    (event): event is ElementTest => event.kind === "compare" && event.elements !== undefined,
  );
}

export function isEquality(operator: Comparator): boolean {
  return !/[<>]/.test(operator);
}

export type Ordinal = number | string;

export function isOrdinal(value: Value): value is Ordinal {
  return typeof value === "string" || (typeof value === "number" && !Number.isNaN(value));
}

/** What a value is sorted by, if it has an order. */
export function ordinalOf(value: Value): Ordinal | undefined {
  const scalar = scalarIn(value);
  if (scalar) return Number(scalar.number);
  return isOrdinal(value) ? value : undefined;
}

export function ascending(a: Ordinal, b: Ordinal): number {
  return a < b ? -1 : Number(a > b);
}

/** Works something out once for a finished trace. One that is still growing gives undefined. */
export function perTrace<T>(compute: (trace: Trace) => T): (trace: Trace) => T | undefined {
  const known = new WeakMap<Trace, T>();
  return (trace) => {
    if (trace.outcome && !known.has(trace)) known.set(trace, compute(trace));
    return known.get(trace);
  };
}

const testsElements = perTrace((trace): boolean => {
  const isTest = (event: StepEvent): boolean =>
    event.kind === "builtin" ? event.comparisons > 0 : event.kind === "compare" && !!event.elements;
  for (const state of statesWith(trace, "compare")) if (state.events.some(isTest)) return true;
  return false;
});

/** Whether comparisons steer a run. They do not if it only takes the largest value, to count up to. */
export function isLedByComparisons(trace: Trace): boolean {
  const { comparisons } = trace.countsAt(trace.steps);
  const length = trace.input === undefined ? 0 : trace.at(0).object(trace.input).length;
  return comparisons > 0 && (comparisons >= length || (testsElements(trace) ?? false));
}
