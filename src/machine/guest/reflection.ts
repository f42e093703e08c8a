/** Looks at a program's objects without running any of its code. */
import {
  bare,
  eachInMap,
  eachInSet,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  hasOwn,
  inherits,
  isArray,
  mapHas,
  ownKeys,
  prototypes,
  setHas,
  shielded,
} from "./originals.ts";

export type Shape =
  | "array"
  | "block"
  | "typedArray"
  | "object"
  | "map"
  | "set"
  | "function"
  | "ref"
  | "date"
  | "regExp"
  | "error"
  | "opaque";

/** Objects whose shape cannot be told by looking: blocks, `ref` cells and proxies. */
export const knownShapes = shielded(new WeakMap<object, Shape>());

export const isObject = (value: unknown): value is object =>
  typeof value === "object" ? value !== null : typeof value === "function";

function accepts(method: (self: never, key: unknown) => boolean, object: object): boolean {
  try {
    method(object as never, 0);
    return true;
  } catch {
    return false;
  }
}

export function shapeOf(object: object): Shape {
  const known = knownShapes.get(object);
  if (known) return known;
  if (isArray(object)) return "array";
  if (typeof object === "function") return "function";
  if (inherits(prototypes.map, object)) return accepts(mapHas, object) ? "map" : "object";
  if (inherits(prototypes.set, object)) return accepts(setHas, object) ? "set" : "object";
  if (inherits(prototypes.typedArray, object)) return "typedArray";
  if (inherits(prototypes.error, object)) return "error";
  if (inherits(prototypes.date, object)) return "date";
  if (inherits(prototypes.regExp, object)) return "regExp";
  return inherits(prototypes.promise, object) ? "opaque" : "object";
}

export const isIndexed = (shape: Shape): boolean =>
  shape === "array" || shape === "block" || shape === "typedArray";

export const ownValue = (object: object, key: PropertyKey): unknown =>
  getOwnPropertyDescriptor(object, key)?.value;

/** A function's own name, or the name of an object's class. Undefined if it has no prototype. */
export function nameOf(object: object): string | undefined {
  if (knownShapes.has(object)) return "";
  let named: unknown = object;
  if (typeof object !== "function") {
    let prototype = getPrototypeOf(object);
    if (!prototype) return undefined;
    while (prototype && !hasOwn(prototype, "constructor")) prototype = getPrototypeOf(prototype);
    named = prototype && ownValue(prototype, "constructor");
  }
  const name = isObject(named) ? ownValue(named, "name") : "";
  return typeof name === "string" ? name : "";
}

/** Keys that look like numbers are kept as numbers, so that `a[1]` and `a["1"]` are one place. */
export function canonicalKey(key: unknown): unknown {
  if (typeof key === "number") return key === 0 ? 0 : key;
  if (typeof key === "symbol") return key;
  const text = `${key as string}`;
  return `${+text}` === text ? +text : text;
}

const LONG_ARRAY = 4096;

/** A guess from two probes, which spares walking the length of `new Array(1e9)`. */
export const isSparse = (array: unknown[], from: number): boolean =>
  array.length - from > LONG_ARRAY &&
  !(hasOwn(array, array.length - 1) && hasOwn(array, array.length >>> 1));

/** Visits an array's items from an index on, for as long as `visit` does not return false. */
export function eachItem(array: unknown[], from: number, visit: (index: number) => unknown): void {
  const { length } = array;
  if (!isSparse(array, from)) {
    for (let index = from; index < length; index++) {
      if (hasOwn(array, index) && visit(index) === false) return;
    }
    return;
  }
  const keys = ownKeys(array);
  for (let at = 0; at < keys.length; at++) {
    const index = canonicalKey(keys[at]);
    const isItem = typeof index === "number" && index >>> 0 === index;
    if (isItem && index >= from && visit(index) === false) return;
  }
}

/** Visits the enumerable properties that are not items. */
export function eachProperty(
  object: object,
  shape: Shape,
  visit: (key: PropertyKey, descriptor: PropertyDescriptor) => void,
): void {
  const length = isIndexed(shape) ? (object as unknown[]).length : 0;
  if (shape === "opaque" || length > LONG_ARRAY) return;
  const keys = ownKeys(object);
  // The items come first, so in an array with no holes they can be passed over at once.
  const isWhole = length > 0 && length <= keys.length && keys[length - 1] === `${length - 1}`;
  for (let at = isWhole ? length : 0; at < keys.length; at++) {
    const key = canonicalKey(keys[at]) as PropertyKey;
    if (typeof key === "number" && key >>> 0 === key && key < length) continue;
    const descriptor = getOwnPropertyDescriptor(object, key);
    if (descriptor?.enumerable) visit(key, bare(descriptor));
  }
}

/** Visits what a `Map` or `Set` holds. */
export function eachMember(
  object: object,
  shape: Shape,
  visit: (value: unknown, key: unknown) => void,
): void {
  if (shape === "map") eachInMap(object as Map<unknown, unknown>, visit);
  if (shape === "set") eachInSet(object as Set<unknown>, visit);
}
