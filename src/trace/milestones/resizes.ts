import { Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { eventsOf } from "../narration-words.ts";
import { lengthOf, lifeOf } from "../read-objects.ts";
import { typeOf } from "../read-places.ts";
import type { Trace } from "../trace.ts";
import { referenceIn } from "../values.ts";
import type { Piece } from "./milestone.ts";

const STEPS_IN_SLICE = 5000;
/** How soon after the old block is freed the pointer moves to the new one. */
const STEPS_TO_REPOINT = 3;

/** Where an array's items are copied to the same places of a new one, which then outlives it. */
export function* resizesIn(trace: Trace): Generator<void, Piece[]> {
  const { store } = trace;
  const found: Piece[] = [];
  let [at, latest] = [store.column(0, Step.LogEnd), 0];
  for (let step = 1; step <= trace.steps; step++) {
    if (step % STEPS_IN_SLICE === 0) yield;
    for (const end = store.column(step, Step.LogEnd); at < end;) {
      const kind = store.kind(at);
      if (kind === Kind.Write && store.log.get(at + 2) === 0 && store.log.get(at + 6) === 0) {
        const [fresh, old] = [store.log.get(at + 1), store.log.get(at + 5)];
        const resize = old > 0 && fresh > 0 && fresh !== latest && resizeOf(trace, old, fresh);
        if (resize) found.push(resize);
        if (resize) latest = fresh;
      }
      at += RECORD_LENGTHS[kind];
    }
  }
  return found;
}

function resizeOf(trace: Trace, old: number, fresh: number): Piece | undefined {
  const { store } = trace;
  const areArrays = [old, fresh].every((id) => ["array", "block"].includes(typeOf(store, id)));
  if (!areArrays || store.recordOf(fresh) <= store.recordOf(old)) return undefined;
  const [before, after] = [lifeOf(store, old), lifeOf(store, fresh)];
  const gone = before.freedAt ?? before.lostAt;
  if (gone === undefined || (after.freedAt ?? after.lostAt ?? Infinity) <= gone) return undefined;
  const end = store.column(gone, Step.LogEnd);
  if (lengthOf(store, old, end) === lengthOf(store, fresh, end)) return undefined;

  // What tells a resize from any other copy: whatever pointed at the old one is given the new.
  const last = Math.min(trace.steps, gone + STEPS_TO_REPOINT);
  for (let step = last; step >= Math.max(after.bornAt, gone - STEPS_TO_REPOINT); step--) {
    const repoints = eventsOf(trace.at(step), "write").some(
      ({ value, previous }) => referenceIn(value) === fresh && referenceIn(previous) === old,
    );
    if (!repoints) continue;
    return { kind: "resize", from: after.bornAt, to: Math.max(step, gone), blocks: [old, fresh] };
  }
  return undefined;
}
