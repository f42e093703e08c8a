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

export function isEmptySlot(value: Value): boolean {
  return typeof value === "object" && value?.kind === "empty";
}

export function isInside(object: HeapObject, index: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < object.length;
}
