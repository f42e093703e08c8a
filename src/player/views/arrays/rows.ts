import { framesOf } from "../../../trace/insight/lookup.ts";
import type { HeapObject, State, Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, objectOf } from "../../../trace/values.ts";

export const MAX_ROWS = 4;
/** Enough for the largest input. A longer array is cut short, and its caption says so. */
export const MAX_COLUMNS = 500;

export interface NamedArray {
  name: string;
  array: HeapObject;
}

/** The arrays in reach: the declared input, then those of the innermost calls, oldest first. */
export function findArrays(trace: Trace, state: State): { shown: NamedArray[]; hidden: number } {
  const found = new Map<number, NamedArray>();
  const add = (name: string, value: Value, depth: number): void => {
    const object = objectOf(state, value);
    if (!object || found.has(object.id) || found.size > 50) return;
    if (object.type === "object" && depth === 0) {
      for (const { key, slot } of object.entries(20)) {
        add(`${name}.${String(key)}`, slot.value, 1);
      }
    } else if (object.id !== trace.input && depth === 0 && holdsArrays(state, object)) {
      object.items(0, 20).forEach((slot, index) => add(`${name}[${index}]`, slot.value, 1));
    } else if (hasItems(object)) {
      found.set(object.id, { name, array: object });
    }
  };

  for (const frame of framesOf(state)) {
    // Pasted code often comes with a demonstration at its top level, which is not this run.
    const isBackground = trace.input !== undefined && frame === state.stack[0];
    for (const { name, value } of [...frame.variables, ...frame.captured]) {
      if (!isBackground || wasWritten(objectOf(state, value))) add(name, value, 0);
    }
  }
  if (state.result) add("returned", state.result.value, 0);

  const input = trace.input === undefined ? [] : [inputRow(trace.input, state, found)];
  const others = [...found.values()].filter(({ array }) => array.id !== trace.input);
  const kept = others.slice(0, MAX_ROWS - input.length).sort((a, b) => a.array.id - b.array.id);
  return { shown: [...input, ...kept], hidden: others.length - kept.length };
}

function inputRow(id: number, state: State, found: Map<number, NamedArray>): NamedArray {
  return found.get(id) ?? { name: "input", array: state.object(id) };
}

function holdsArrays(state: State, object: HeapObject): boolean {
  if (!hasItems(object) || object.length === 0) return false;
  return hasItems(objectOf(state, object.items(0, 1)[0].value));
}

function wasWritten(object: HeapObject | undefined): boolean {
  if (!object || !hasItems(object)) return false;
  return object.items(0, Math.min(object.length, MAX_COLUMNS)).some((slot) => slot.changedAt > 0);
}
