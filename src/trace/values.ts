import type { HeapObject, Pointer, Scalar, State, Value } from "./state.ts";

/** The object that a value refers to, is, or points to. A pointer to an array's first item gives the array. */
export function objectOf(state: State, value: Value): HeapObject | undefined {
  const id = referenceIn(value);
  return id === undefined ? undefined : state.object(id);
}

export function hasItems(object: HeapObject | undefined): boolean {
  return object?.type === "array" || (object?.type === "block" && !object.layout?.isSingle);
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
  if (typeof value !== "object" || value === null) return undefined;
  return value.kind === "reference" ? value.id : pointerIn(value)?.object;
}

export function pointerIn(value: Value): Pointer | undefined {
  return typeof value === "object" && value?.kind === "pointer" ? value : undefined;
}

export function scalarIn(value: Value): Scalar | undefined {
  return typeof value === "object" && value?.kind === "scalar" ? value : undefined;
}

/** Whether a slot holds an object inside itself, and not a way to reach one. */
export function isInline(value: Value): boolean {
  return typeof value === "object" && value?.kind === "reference" && value.inline === true;
}

/** Whether an object lives until the program releases it. */
export function isAllocated({ type, layout }: HeapObject): boolean {
  return type === "block" || layout?.allocator !== undefined;
}
