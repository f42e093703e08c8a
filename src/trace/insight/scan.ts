import type { Comparator, State, StepEvent, Value } from "../state.ts";
import type { StepFilter, Trace } from "../trace.ts";

export type ElementTest = StepEvent & { kind: "compare"; elements: [number, number] };

/** The states after `from`, up to and including `to`, that match a filter. */
export function* statesWith(
  trace: Trace,
  what: StepFilter,
  from = 0,
  to = trace.steps,
): Generator<State> {
  let step = trace.find(from, 1, what);
  while (step !== undefined && step <= to) {
    yield trace.at(step);
    step = trace.find(step, 1, what);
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

export function isOrdinal(value: Value): value is number | string {
  return typeof value === "string" || (typeof value === "number" && !Number.isNaN(value));
}

export function ascending(a: number | string, b: number | string): number {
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
