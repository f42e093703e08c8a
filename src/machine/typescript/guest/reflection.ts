/** Looks at a program's objects without running any of its code. */
import type { Shape } from "../../flat-values.ts";
import {
  bare,
  eachInMap,
  eachInSet,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  getterOf,
  hasOwn,
  isArray,
  isView,
  mapHas,
  ownKeys,
  prototypes,
  setHas,
  shielded,
  typedLength,
} from "./originals.ts";

/** Objects whose shape cannot be told by looking: blocks, `ref` cells and proxies. */
export const knownShapes = shielded(new WeakMap<object, Shape>());

export const isObject = (value: unknown): value is object =>
  typeof value === "object" ? value !== null : typeof value === "function";

export const isProxy = (value: unknown): boolean => knownShapes.get(value as object) === "opaque";

/** The next object in the chain of prototypes, short of a proxy, whose traps would run. */
function parentOf(object: object): object | null {
  const prototype = getPrototypeOf(object);
  return isProxy(prototype) ? null : prototype;
}

const inheritedShapes = shielded(
  new Map<object, Shape>([
    [prototypes.map, "map"],
    [prototypes.set, "set"],
    [prototypes.typedArray, "typedArray"],
    [prototypes.error, "error"],
    [prototypes.date, "date"],
    [prototypes.regExp, "regExp"],
    [prototypes.promise, "opaque"],
  ]),
);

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
  let shape: Shape | undefined;
  for (let owner = parentOf(object); owner && !shape; owner = parentOf(owner))
    shape = inheritedShapes.get(owner);
  // `Object.create(Map.prototype)` is no `Map`.
  if (shape === "map") return accepts(mapHas, object) ? shape : "object";
  if (shape === "set") return accepts(setHas, object) ? shape : "object";
  if (shape === "typedArray") return isView(object) ? shape : "object";
  return shape ?? "object";
}

export const isIndexed = (shape: Shape): boolean =>
  shape === "array" || shape === "block" || shape === "typedArray";

/** Of an array or a typed array, whatever getter its class has given it. */
export const lengthOf = (array: object): number =>
  isArray(array) ? array.length : typedLength(array);

export const isIndex = (key: unknown): key is number =>
  typeof key === "number" && key >>> 0 === key;

/** Whether an array has an item that can be read without calling a getter. */
export const holdsValue = (array: object, index: number): boolean =>
  hasOwn(array, index) && getterOf(array, index) === undefined;

export const ownValue = (object: object, key: PropertyKey): unknown =>
  hasOwn(object, key) && getterOf(object, key) === undefined
    ? (object as Record<PropertyKey, unknown>)[key]
    : undefined;

/** A function's own name, or the name of an object's class. Undefined if it has no prototype. */
export function nameOf(object: object): string | undefined {
  if (knownShapes.has(object)) return "";
  let named: unknown = object;
  if (typeof object !== "function") {
    let prototype = getPrototypeOf(object);
    if (!prototype) return undefined;
    if (isProxy(prototype)) return "";
    while (prototype && !hasOwn(prototype, "constructor")) prototype = parentOf(prototype);
    named = prototype && ownValue(prototype, "constructor");
  }
  const name = isObject(named) && !isProxy(named) ? ownValue(named, "name") : "";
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
export const isSparse = (array: unknown[], from: number, to: number): boolean =>
  to - from > LONG_ARRAY && !(hasOwn(array, to - 1) && hasOwn(array, (from + to) >>> 1));

/** Visits an array's items in a range of indexes, for as long as `visit` does not return false. */
export function eachItem(
  array: unknown[],
  from: number,
  to: number,
  visit: (index: number) => unknown,
): void {
  if (!isSparse(array, from, to)) {
    for (let index = from; index < to; index++) {
      if (hasOwn(array, index) && visit(index) === false) return;
    }
    return;
  }
  const keys = ownKeys(array);
  for (let at = 0; at < keys.length; at++) {
    const index = canonicalKey(keys[at]);
    if (isIndex(index) && index >= from && index < to && visit(index) === false) return;
  }
}

/** Visits the enumerable properties that are not items. */
export function eachProperty(
  object: object,
  shape: Shape,
  visit: (key: PropertyKey, descriptor: PropertyDescriptor) => void,
): void {
  const length = isIndexed(shape) ? lengthOf(object) : 0;
  if (shape === "opaque" || length > LONG_ARRAY) return;
  const keys = ownKeys(object);
  // The items come first, so in an array with no holes they can be passed over at once.
  const isWhole = length > 0 && length <= keys.length && keys[length - 1] === `${length - 1}`;
  for (let at = isWhole ? length : 0; at < keys.length; at++) {
    const key = canonicalKey(keys[at]) as PropertyKey;
    if (isIndex(key) && key < length) continue;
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
