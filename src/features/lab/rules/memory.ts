import type { HeapObject } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { isReference } from "./trial.ts";

export interface MemoryUse {
  /** The most slots held at one time in arrays and objects other than its input. */
  slots: number;
  /** The most calls in progress at one time. */
  depth: number;
}

export function memoryUse(trace: Trace): MemoryUse {
  const live = new Set<number>();
  const peak = { slots: 0, depth: 0 };
  for (let step = 1; step <= trace.steps; step++) {
    const state = trace.at(step);
    for (const event of state.events) {
      if (event.kind === "create" || event.kind === "alloc") live.add(event.object);
      // A buffer that the lab had to supply is memory that the sort needs.
      if (event.kind !== "call" || step > 1) continue;
      for (const { value } of event.parameters) {
        if (isReference(value) && value.id !== trace.input) live.add(value.id);
      }
    }
    let slots = 0;
    for (const id of live) {
      const object = state.object(id);
      const { freedAt = Infinity, lostAt = Infinity } = object.life;
      if (Math.min(freedAt, lostAt) <= step) live.delete(id);
      else slots += slotsOf(object);
    }
    peak.slots = Math.max(peak.slots, slots);
    // The first frame is the top level, which is not a call.
    peak.depth = Math.max(peak.depth, state.depth);
  }
  return peak;
}

function slotsOf(object: HeapObject): number {
  if (object.type === "function") return 0;
  const isList = object.type === "array" || object.type === "block";
  return isList ? object.length : object.entries().length;
}
