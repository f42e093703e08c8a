import type { HeapObject, State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { isAllocated, referenceIn } from "../../../trace/values.ts";

export interface MemoryUse {
  /** The most slots held at one time in arrays and objects other than its input. */
  slots: number;
  /** The most calls in progress at one time. */
  depth: number;
}

export function memoryUse(trace: Trace): MemoryUse {
  const live = new Set<number>();
  const input = trace.input ?? -1;
  const peak = { slots: 0, depth: 0 };
  for (let step = 1; step <= trace.steps; step++) {
    const state = trace.at(step);
    for (const event of state.events) {
      if (event.kind === "create" || event.kind === "alloc") live.add(event.object);
      // A buffer that the lab had to supply is memory that the sort needs.
      if (event.kind !== "call" || step > 1) continue;
      for (const { value } of event.parameters) {
        live.add(referenceIn(value) ?? input);
      }
    }
    live.delete(input);
    let slots = 0;
    for (const id of live) {
      const object = state.object(id);
      const { freedAt = Infinity, lostAt = Infinity } = object.life;
      if (Math.min(freedAt, lostAt) <= step || hasEnded(state, object)) live.delete(id);
      else slots += slotsOf(object);
    }
    peak.slots = Math.max(peak.slots, slots);
    // The first frame is the top level, which is not a call.
    peak.depth = Math.max(peak.depth, state.depth);
  }
  return peak;
}

/** An object that sits in a variable, as a `vector` does, lasts while a call in progress has it. */
function hasEnded(state: State, object: HeapObject): boolean {
  const { layout, life, id } = object;
  if (!layout || isAllocated(object) || life.bornAt === state.step) return false;
  const { owner } = layout;
  if (owner && owner.kind !== "variable") return hasEnded(state, state.object(owner.object));
  return !state.stack.some(({ variables }) =>
    variables.some(({ value }) => referenceIn(value) === id),
  );
}

function slotsOf(object: HeapObject): number {
  if (object.type === "function") return 0;
  const isList = object.type === "array" || object.type === "block";
  return isList ? object.length : object.entries().length;
}
