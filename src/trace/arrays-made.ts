import { Kind, RECORD_LENGTHS } from "./log.ts";
import { typeOf } from "./read-places.ts";
import type { Trace } from "./trace.ts";

/** The arrays made after step 0, in order. Far quicker than reading every step's events. */
export function arraysMade({ store }: Trace): { id: number; step: number }[] {
  const made = [];
  for (let at = 0; at < store.log.length; at += RECORD_LENGTHS[store.kind(at)]) {
    if (store.kind(at) !== Kind.Create) continue;
    const [id, step] = [store.log.get(at + 1), store.stepOf(at)];
    if (step > 0 && step <= store.lastStep && typeOf(store, id) === "array")
      made.push({ id, step });
  }
  return made;
}
