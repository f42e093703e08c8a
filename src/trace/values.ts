import type { HeapObject, State, Value } from "./state.ts";

/** The object that a value refers to, if it is a reference. */
export function objectOf(state: State, value: Value): HeapObject | undefined {
  return typeof value === "object" && value?.kind === "reference"
    ? state.object(value.id)
    : undefined;
}

export function hasItems(object: HeapObject | undefined): boolean {
  return object?.type === "array" || object?.type === "block";
}

/** An array whose first item is an array of plain values. */
export function isGrid(state: State, object: HeapObject): boolean {
  const firstOf = (array: HeapObject) => objectOf(state, array.items(0, 1)[0]?.value);
  const row = hasItems(object) ? firstOf(object) : undefined;
  return row !== undefined && hasItems(row) && !firstOf(row);
}

export function isEmptySlot(value: Value): boolean {
  return typeof value === "object" && value?.kind === "empty";
}

export function isInside(object: HeapObject, index: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < object.length;
}

export function referenceIn(value: Value): number | undefined {
  return typeof value === "object" && value?.kind === "reference" ? value.id : undefined;
}
