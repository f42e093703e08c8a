/**
 * Wraps the built-ins that change an object, so that their changes reach the trace however they are
 * called. Each reports only the part that it touched, so a small change to a large object is cheap.
 */
import {
  apply,
  bareList,
  getOwnPropertyDescriptor,
  hasOwn,
  isArray,
  isEnumerable,
  isInteger,
  mapHas,
  ownKeys,
  prototypes,
  replaceMethod,
  setHas,
  shielded,
} from "./originals.ts";
import { Header } from "./protocol.ts";
import {
  canonicalKey,
  isIndex,
  isIndexed,
  isObject,
  isProxy,
  lengthOf,
  shapeOf,
} from "./reflection.ts";
import { EMPTY, code, describe, describeItems, knownCode } from "./encoder.ts";
import { emit } from "./events.ts";

type Native = (...args: unknown[]) => unknown;
/** Returns false if it cannot tell what changed, and the whole object is to be described. */
type Report = (object: never, args: unknown[], lengthBefore: number) => boolean | void;

/** Arrays that may have a getter or setter for an item, and so need not move as others do. */
const redefined = shielded(new WeakSet<object>());

/** `subject` is the argument that is changed, where that is not `this`. */
function wrap(owner: object, reports: Record<string, Report>, subject?: number): void {
  for (const [name, report] of Object.entries(reports)) {
    const native = (owner as Record<string, Native>)[name];
    const defines = name.includes("define");
    const needsArray = owner === Array.prototype;
    replaceMethod(owner, name, function (this: unknown, ...args: unknown[]) {
      const object = (subject === undefined ? this : args[subject]) as object;
      if (defines && isObject(object)) redefined.add(object);
      const objectCode = knownCode(object);
      if (objectCode === undefined || isProxy(object)) return apply(native, this, args);
      const lengthBefore = isArray(object) ? object.length : -1;
      const result = apply(native, this, args);
      emit(Header.Builtin, objectCode, code(name), 0);
      const isOdd = needsArray && (lengthBefore < 0 || redefined.has(object));
      if (isOdd || report(object as never, args, lengthBefore) === false) describe(object);
      return result;
    });
  }
}

const whole: Report = () => false;
const { max, min, trunc } = Math;

/** An argument as an index. NaN for an object, whose `valueOf` must not run a second time. */
function position(given: unknown, length: number, otherwise = 0): number {
  if (given === undefined) return otherwise;
  if (isObject(given)) return NaN;
  const index = trunc(given as number) || 0;
  return index < 0 ? max(length + index, 0) : min(index, length);
}

/** Reports that `added` items stand at `start` in place of some, which the new length tells. */
function spliced(array: unknown[], start: number, added: number, lengthBefore: number): boolean {
  const removed = lengthBefore + added - array.length;
  if (!isInteger(start) || removed < 0) return false;
  describeItems(array, start, removed, added);
  return true;
}

function overwritten(array: object, start: number, count: number): boolean {
  if (!isInteger(start + count)) return false;
  describeItems(array as unknown[], start, max(count, 0), max(count, 0));
  return true;
}

const inPlace: Record<string, Report> = {
  reverse: whole,
  fill(array: object, args) {
    const length = lengthOf(array);
    const start = position(args[1], length);
    return overwritten(array, start, position(args[2], length, length) - start);
  },
  copyWithin(array: object, args) {
    const length = lengthOf(array);
    const target = position(args[0], length);
    const count = position(args[2], length, length) - position(args[1], length);
    return overwritten(array, target, min(count, length - target));
  },
};

function member(collection: object, key: unknown, value: unknown, isPresent: boolean): void {
  emit(Header.Set, code(collection), code(key === 0 ? 0 : key), isPresent ? code(value) : EMPTY);
}

/** Of an array, reports the range that the keys span. */
function itemsChanged(array: object, keys: unknown[], lengthBefore: number): boolean {
  const length = lengthOf(array);
  let start = length;
  let end = 0;
  for (let at = 0; at < keys.length; at++) {
    const key = isObject(keys[at]) ? undefined : canonicalKey(keys[at]);
    if (!isIndex(key)) return false;
    start = min(start, key);
    end = max(end, min(key + 1, length));
  }
  if (lengthBefore < 0 || lengthBefore === length) return overwritten(array, start, end - start);
  start = min(start, lengthBefore);
  return spliced(array as unknown[], start, length - start, lengthBefore);
}

function propertiesChanged(object: object, keys: unknown[], lengthBefore: number): boolean {
  const shape = shapeOf(object);
  if (isIndexed(shape)) return itemsChanged(object, keys, lengthBefore);
  if (shape !== "object" && shape !== "function") return false;
  for (let at = 0; at < keys.length; at++) {
    if (isObject(keys[at])) return false;
    const key = canonicalKey(keys[at]) as PropertyKey;
    const descriptor = getOwnPropertyDescriptor(object, key);
    const isShown =
      descriptor !== undefined && descriptor.enumerable && hasOwn(descriptor, "value");
    member(object, key, isShown ? descriptor.value : undefined, isShown === true);
  }
  return true;
}

/** For `Object.assign` and its kin, whose later arguments have the keys that change. */
const fromSources: Report = (object: object, args, lengthBefore) => {
  const keys = bareList<unknown>();
  for (let at = 1; at < args.length; at++) {
    const source = args[at];
    if (typeof source === "string" || isProxy(source)) return false;
    const own = isObject(source) ? ownKeys(source) : [];
    for (let index = 0; index < own.length; index++) {
      if (isEnumerable(source as object, own[index])) keys[keys.length] = own[index];
    }
  }
  return propertiesChanged(object, keys, lengthBefore);
};

const keyAt =
  (at: number): Report =>
  (object: object, args, lengthBefore) =>
    propertiesChanged(object, [args[at]], lengthBefore);

export function watchMutators(): void {
  wrap(Array.prototype, {
    ...inPlace,
    push: (array, args, before) => spliced(array, before, args.length, before),
    pop: (array, _args, before) => spliced(array, max(before - 1, 0), 0, before),
    shift: (array, _args, before) => spliced(array, 0, 0, before),
    unshift: (array, args, before) => spliced(array, 0, args.length, before),
    splice: (array, args, before) =>
      spliced(array, position(args[0], before), max(args.length - 2, 0), before),
  });
  wrap(prototypes.typedArray, {
    ...inPlace,
    sort: whole,
    set(array: object, args) {
      const source = args[0];
      if (!isObject(source) || !isIndexed(shapeOf(source))) return false;
      return overwritten(array, position(args[1], lengthOf(array)), lengthOf(source));
    },
  });
  const inMap: Report = (map: Map<unknown, unknown>, args) =>
    member(map, args[0], args[1], mapHas(map, args[0]));
  const inSet: Report = (set: Set<unknown>, args) =>
    member(set, args[0], args[0], setHas(set, args[0]));
  wrap(Map.prototype, { set: inMap, delete: inMap, clear: whole });
  wrap(Set.prototype, { add: inSet, delete: inSet, clear: whole });
  wrap(Object, { assign: fromSources, defineProperty: keyAt(1), defineProperties: fromSources }, 0);
  wrap(Reflect, { set: keyAt(1), defineProperty: keyAt(1), deleteProperty: keyAt(1) }, 0);
  wrap(Object.prototype, { __defineGetter__: keyAt(0), __defineSetter__: keyAt(0) });
}
