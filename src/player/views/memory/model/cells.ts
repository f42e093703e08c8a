import { formatValue } from "../../../../trace/format.ts";
import type { HeapObject, Slot, State, Value } from "../../../../trace/state.ts";
import { isEmptySlot, isInline, objectOf, pointerIn, scalarIn } from "../../../../trace/values.ts";
import { addressOf, placeKey, shorten } from "./keys.ts";
import { contentsOf, type CellMaker } from "./objects.ts";
import { aim } from "./pointers.ts";
import type { Cell, Detail } from "./snapshot.ts";

/** What is nested more deeply than this is written out as text. Each list counts double. */
const DEEPEST = 5;

/** A function that holds no variables has no state to draw, so it gets no box. */
export function isPlainFunction(object: HeapObject): boolean {
  return object.type === "function" && object.entries(1).length === 0;
}

/** Makes the cells of one state, marked with what the step did to them. */
export function cellMaker(state: State, detail: Detail): CellMaker {
  const read = new Set<string>();
  const copies = new Map<string, string>();
  for (const event of state.events.slice(0, 200)) {
    if (event.kind === "read" && event.place.kind === "item") {
      read.add(placeKey(state, event.place));
    } else if (event.kind === "write" && event.from?.kind === "item") {
      copies.set(placeKey(state, event.place), placeKey(state, event.from));
    }
  }
  let depth = 0;

  function plain(value: Value, type?: string): Pick<Cell, "kind" | "text"> {
    // Cutting digits off a number would show another number.
    const length = typeof value === "number" || scalarIn(value) ? 30 : detail.characters;
    return { kind: "value", text: shorten(formatValue(state, value, length, type), length) };
  }

  function contents(value: Value, type?: string): Omit<Cell, "key" | "label"> {
    if (value === null || value === undefined)
      return { kind: "nothing", text: formatValue(state, value) };
    if (isEmptySlot(value)) return { kind: "unset", text: "?" };
    const pointer = pointerIn(value);
    if (pointer) return { ...aim(state, pointer, detail), isAddress: true };
    const object = objectOf(state, value);
    if (!object) return plain(value, type);
    if (isInline(value)) {
      const cost = object.type === "object" ? 1 : 2;
      if (depth + cost > DEEPEST) return plain(value);
      depth += cost;
      const inner = contentsOf(state, object, make, detail);
      depth -= cost;
      return { kind: "nested", text: "", inner };
    }
    if (isPlainFunction(object)) {
      return { kind: "value", text: shorten(`${object.name || "function"}()`, detail.characters) };
    }
    return { kind: "pointer", text: detail.addresses ? addressOf(object) : "", target: object.id };
  }

  function make(key: string, label: string, value: Value, slot?: Partial<Slot>): Cell {
    const cell: Cell = {
      key,
      label: shorten(label, detail.characters),
      ...contents(value, slot?.type),
    };
    if (state.step > 0 && slot?.changedAt === state.step && cell.kind !== "unset") {
      cell.mark = "written";
      cell.copiedFrom = copies.get(key);
    } else if (read.has(key)) cell.mark = "read";
    return cell;
  }
  return make;
}
