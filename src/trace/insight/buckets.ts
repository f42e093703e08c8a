import type { HeapObject, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { findNumber, framesOf } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { perTrace, statesWith } from "./scan.ts";

export interface Buckets {
  name: string;
  contents: HeapObject[];
}

const MAX_BUCKETS = 32;
/** Enough for four passes over as many values as are drawn in boxes. */
const ANALYSED_STEPS = 1500;
const SAMPLES = 16;

/** The innermost array of arrays, other than the input. */
export function bucketsAt(trace: Trace, state: State): Buckets | undefined {
  for (const { name, value } of framesOf(state).flatMap(({ variables }) => variables)) {
    const outer = objectOf(state, value);
    if (!outer || outer.id === trace.input || outer.length === 0) continue;
    if (outer.length > MAX_BUCKETS) continue;
    const inner = outer.items().flatMap((slot) => objectOf(state, slot.value) ?? []);
    if (inner.length < outer.length || !inner.every(hasItems)) continue;
    return { name, contents: inner };
  }
  return undefined;
}

/** Every store of a short run, and a few spread over a long one. */
function* analysed(trace: Trace): Generator<State> {
  if (trace.steps <= ANALYSED_STEPS) return yield* statesWith(trace, "write");
  for (let sample = 1; sample < SAMPLES; sample++) {
    // Close together at first, lest they all fall at the same point of different passes.
    const from = Math.floor(trace.steps * (sample / SAMPLES) ** 2);
    const step = trace.find(from, 1, "write", Math.min(trace.steps, from + ANALYSED_STEPS));
    yield trace.at(step ?? from);
  }
}

/** The most buckets that the run has, and the most values in one. Undefined if it has none. */
export const bucketRoom = perTrace((trace): { count: number; depth: number } | undefined => {
  if (trace.input === undefined) return undefined;
  let [count, depth] = [0, 0];
  for (const state of analysed(trace)) {
    const contents = bucketsAt(trace, state)?.contents ?? [];
    count = Math.max(count, contents.length);
    depth = Math.max(depth, ...contents.map(({ length }) => length));
  }
  return count > 0 ? { count, depth } : undefined;
});

/** The digit being sorted on, counted from the right: 0 for the units. */
export function digitAt(state: State, options: PictureOptions = {}): number | undefined {
  const place = findNumber(state, [options.place, "place", "exp"]);
  const digit = place && Math.log10(place.value);
  return Number.isInteger(digit) ? digit : undefined;
}
