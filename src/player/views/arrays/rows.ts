import { framesOf } from "../../../trace/insight/lookup.ts";
import { subjectOf } from "../../../trace/insight/subject.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Frame, HeapObject, State, Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, objectOf } from "../../../trace/values.ts";
import { columnsOf, MAX_COLUMNS } from "./extent.ts";
import type { Row } from "./items.ts";

export const MAX_ROWS = 4;

export interface NamedArray extends Pick<Row, "name" | "columns" | "whose"> {
  array: HeapObject;
}

/** Whose arrays are shown: those of all the calls in progress, or of the innermost that has any. */
export type Reach = "all" | "innermost";

/** An array, and the call that has it: 0 is the innermost. */
type Found = { name: string; array: HeapObject; call: number };

/** The arrays in reach: the run's subject, then those of the innermost calls, oldest first. */
export function findArrays(
  trace: Trace,
  state: State,
  reach: Reach = "all",
  most = MAX_ROWS,
): { shown: NamedArray[]; hidden: number } {
  const found = new Map<number, Found>();
  const frames = framesOf(state);
  let call = 0;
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
      found.set(object.id, { name, array: object, call });
    }
  };

  if (state.result && reach === "innermost") add("returned", state.result.value, 0);
  for (const frame of frames) {
    // Pasted code often comes with a demonstration at its top level, which is not this run.
    const isBackground = trace.input !== undefined && frame === state.stack[0];
    for (const { name, value } of [...frame.variables, ...frame.captured]) {
      if (!isBackground || wasWritten(objectOf(state, value))) add(name, value, 0);
    }
    call++;
    if (reach === "innermost" && found.size > 0) break;
  }
  if (state.result) add("returned", state.result.value, 0);

  const { input } = trace;
  if (input !== undefined && !found.has(input) && (reach === "all" || found.size === 0)) {
    found.set(input, { name: "input", array: state.object(input), call });
  }
  const first = found.get(input ?? subjectOf(trace)?.source ?? 0);
  const others = [...found.values()].filter((each) => each !== first);
  const room = reach === "all" ? most : most - 1;
  const kept = others.slice(0, room - (first ? 1 : 0)).sort((a, b) => a.array.id - b.array.id);
  const all = first ? [first, ...kept] : kept;
  const shown = all.map((one) => {
    const namesakes = all.filter(({ name }) => name === one.name);
    const whose = namesakes.length > 1 ? ownerOf(one, namesakes, frames) : undefined;
    return { name: one.name, array: one.array, columns: columnsOf(trace, one.array), whose };
  });
  return { shown, hidden: others.length - kept.length };
}

/** The function that an array belongs to or, in a recursion, how far up the stack its call is. */
function ownerOf({ call }: Found, namesakes: Found[], frames: Frame[]): string | undefined {
  const { name } = frames[call] ?? {};
  if (!name) return name === "" ? "at the top level" : undefined;
  if (namesakes.filter((each) => frames[each.call]?.name === name).length === 1)
    return `in ${name}`;
  return call === 0 ? "in this call" : `${count(call, "call")} up`;
}

function holdsArrays(state: State, object: HeapObject): boolean {
  if (!hasItems(object) || object.length === 0) return false;
  return hasItems(objectOf(state, object.items(0, 1)[0].value));
}

function wasWritten(object: HeapObject | undefined): boolean {
  if (!object || !hasItems(object)) return false;
  return object.items(0, Math.min(object.length, MAX_COLUMNS)).some((slot) => slot.changedAt > 0);
}
