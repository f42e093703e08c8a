import { formatValue } from "./format.ts";
import type { Slot, State, Value } from "./state.ts";
import type { Trace } from "./trace.ts";
import { objectOf, pointerIn } from "./values.ts";

/** A value that a reader can ask about. */
export interface NamedSlot {
  /** The same for one variable, element or field at every step. */
  key: string;
  /** Such as `total`, `a[3]` or `node.next`. */
  name: string;
  /** The function in which it goes by that name; "" at the top level. */
  within: string;
  slot: Slot;
}

const MAX_SLOTS = 400;
const MAX_ITEMS = 100;

/** The variables of the innermost calls and what they lead to, nearest first, each once. */
export function namedSlots(state: State): NamedSlot[] {
  const frames = [...state.stack, ...(state.returning ? [state.returning] : [])].reverse();
  const slots = frames.flatMap(({ id, name: within, variables, captured }) =>
    [...variables, ...captured]
      .filter(({ alias }) => !alias)
      .map((slot) => ({
        key: `${id} ${slot.name}`,
        name: slot.name,
        within,
        slot: slot as Slot,
      })),
  );
  const seen = new Set<number>();
  for (const { name, within, slot } of slots) {
    if (slots.length >= MAX_SLOTS) break;
    const object = objectOf(state, slot.value);
    if (!object || object.type === "function" || seen.has(object.id)) continue;
    seen.add(object.id);
    const add = (path: string, slot: Slot): void =>
      void slots.push({
        key: `#${object.id}${path.replace(/^->/, ".")}`,
        name: name + path,
        within,
        slot,
      });
    object.items(0, Math.min(object.length, MAX_ITEMS)).forEach((item, i) => add(`[${i}]`, item));
    if (object.type === "set") continue;
    const dot = pointerIn(slot.value) ? "->" : ".";
    for (const { key, slot } of object.entries().slice(0, MAX_ITEMS)) {
      if (object.type !== "map") add(`${dot}${String(key)}`, slot);
      else add(object.layout ? `[${shown(state, key)}]` : `.get(${shown(state, key)})`, slot);
    }
  }
  return slots.filter(({ slot }) => objectOf(state, slot.value)?.type !== "function");
}

function shown(state: State, value: Value): string {
  return formatValue(state, value, 20);
}

/** The last step before `step` that wrote to a slot. It is 0 for a value that the run began with. */
export function previousChange(trace: Trace, step: number, key: string): number | undefined {
  const changedAt = (at: number): number | undefined =>
    namedSlots(trace.at(at)).find((named) => named.key === key)?.slot.changedAt;
  const latest = changedAt(step);
  if (latest !== step) return latest;
  return step > 0 ? changedAt(step - 1) : undefined;
}
