/** What a run does is worked out from its opening, so that a long one costs no more than a short. */
import { Step } from "../log.ts";
import type { Trace } from "../trace.ts";

/** Enough for the first partitions of 500 values. */
const OPENING_STEPS = 4000;

/** The offset in the log at which the opening ends. */
export function openingEnd({ store, steps }: Trace): number {
  return steps < 0 ? 0 : store.column(Math.min(steps, OPENING_STEPS), Step.LogEnd);
}

/** Works something out from the opening, and again only if more of that has arrived. */
export function perOpening<T>(compute: (trace: Trace) => T): (trace: Trace) => T {
  const known = new WeakMap<Trace, { end: number; result: T }>();
  return (trace) => {
    const end = openingEnd(trace);
    let entry = known.get(trace);
    if (entry?.end !== end) known.set(trace, (entry = { end, result: compute(trace) }));
    return entry.result;
  };
}
