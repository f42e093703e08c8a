import { isObjectCode } from "../codes.ts";
import { Kind, RECORD_LENGTHS } from "../log.ts";
import { typeOf } from "../read-places.ts";
import type { HeapObject, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { findNumber, framesOf } from "./lookup.ts";
import { openingEnd, perOpening } from "./opening.ts";
import type { PictureOptions } from "./options.ts";
import { perTrace, statesWith } from "./scan.ts";
import { subjectOf } from "./subject.ts";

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

/** Whether each element adds one to a count, or goes into one of an array of arrays. */
export const distributes = perOpening((trace): boolean => {
  const { store } = trace;
  const subject = subjectOf(trace);
  const inner = new Set<number>();
  let placed = 0;
  for (
    let at = 0, end = openingEnd(trace);
    subject && at < end;
    at += RECORD_LENGTHS[store.kind(at)]
  ) {
    const kind = store.kind(at);
    if (kind !== Kind.Store && kind !== Kind.Write) continue;
    const id = store.log.get(at + 1);
    if (id < 0 || id === subject.array || typeOf(store, id) === "cell") continue;
    const [slot, code, identity] = store.log.slice(at + 2, at + 5);
    if (slot >= 0 && isObjectCode(code)) inner.add(code >> 2);
    if (kind === Kind.Store) continue;
    const isCount = (): boolean =>
      store.decode(code) === (Number(store.decode(store.code(id, slot, at))) || 0) + 1;
    if (subject.elements.has(identity) ? inner.has(id) : isCount()) placed++;
    if (placed >= subject.elements.size) return true;
  }
  return false;
});
