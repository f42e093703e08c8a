import { formatValue } from "../../../../trace/format.ts";
import type { HeapObject, Place, Slot, State, Value } from "../../../../trace/state.ts";
import type { Cell, Detail } from "./snapshot.ts";
import { referenceIn } from "../../../../trace/values.ts";

export const objectKey = (id: number): string => `h${id}`;

/** Made up, but like a real address in what matters: each object has its own, for life. */
export const addressOf = (id: number): string => `0x${(0x1000 + id * 0x40).toString(16)}`;

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}

/** A function that holds no variables has no state to draw, so it gets no box. */
export function isPlainFunction(object: HeapObject): boolean {
  return object.type === "function" && object.entries(1).length === 0;
}

export function keyText(state: State, key: Value): string {
  return typeof key === "string" ? key : formatValue(state, key, 40);
}

function placeKey(state: State, place: Place): string | undefined {
  if (place.kind === "variable") return undefined;
  const name = place.kind === "item" ? place.index : keyText(state, place.key);
  return `${objectKey(place.object)}:${name}`;
}

export type CellMaker = (key: string, label: string, value: Value, slot?: Slot) => Cell;

/** Makes the cells of one state, marked with what the step did to them. */
export function cellMaker(state: State, detail: Detail): CellMaker {
  const read = new Set<string | undefined>();
  const copies = new Map<string | undefined, string | undefined>();
  for (const event of state.events.slice(0, 200)) {
    if (event.kind === "read" && event.place.kind === "item") {
      read.add(placeKey(state, event.place));
    } else if (event.kind === "write" && event.from?.kind === "item") {
      copies.set(placeKey(state, event.place), placeKey(state, event.from));
    }
  }

  function contents(value: Value): Pick<Cell, "kind" | "text" | "target"> {
    if (value === null || value === undefined) return { kind: "nothing", text: String(value) };
    if (typeof value === "object" && value.kind === "empty") return { kind: "unset", text: "?" };
    const target = referenceIn(value);
    if (target === undefined) {
      // Cutting digits off a number would show another number.
      const length = typeof value === "number" ? 30 : detail.characters;
      return { kind: "value", text: shorten(formatValue(state, value, length), length) };
    }
    const object = state.object(target);
    if (isPlainFunction(object)) {
      return { kind: "value", text: shorten(`${object.name || "function"}()`, detail.characters) };
    }
    return { kind: "pointer", text: detail.addresses ? addressOf(target) : "", target };
  }

  return (key, label, value, slot) => {
    const cell: Cell = { key, label: shorten(label, detail.characters), ...contents(value) };
    if (state.step > 0 && slot?.changedAt === state.step && cell.kind !== "unset") {
      cell.mark = "written";
      cell.copiedFrom = copies.get(key);
    } else if (read.has(key)) cell.mark = "read";
    return cell;
  };
}

export function foldCell(key: string, count: number): Cell {
  const text = count < 1000 ? `+${count}` : `+${Math.round(count / 1000)}k`;
  return { key: `${key}:fold`, label: "…", text, kind: "fold" };
}
