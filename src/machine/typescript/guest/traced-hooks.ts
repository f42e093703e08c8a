/** The hooks of a traced run. Those defined here take the place of the plain ones. */
import * as plain from "./hooks.ts";
import type { Fields, PausableFrame } from "./hooks.ts";
import { getOwnPropertyDescriptor, hasOwn } from "./originals.ts";
import { Header } from "./protocol.ts";
import { EMPTY, UNDEFINED, code, codeOfOther, describe, newId } from "./encoder.ts";
import { emit, emitBare, valueHooks } from "./events.ts";
import { missingObject } from "./missing-object.ts";
import { canonicalKey, isObject, knownShapes, ownValue } from "./reflection.ts";

export * from "./hooks.ts";

export { step, test } from "./events.ts";

const { compare, getNamed, itemGetter, itemSetter, watcher } = valueHooks(codeOfOther);
export { compare, getNamed };

export const wrote = watcher(Header.Wrote);
export const value = watcher(Header.Value);
export const result = watcher(Header.Result);
export const made = watcher(Header.Made);
export const returned = watcher(Header.Return);
export const eachValue = watcher(Header.Each);
const threw = watcher(Header.Throw);

export function eachKey<T>(site: number, object: T): T {
  eachValue(site, undefined);
  return object;
}

export const turn = (site: number): void => emitBare(Header.Turn | site);
export const thrown = <T>(site: number, error: T): T => threw(site, plain.thrown(site, error));
export const beginRecording = (): void => emitBare(Header.Begin);

function getAny(site: number, object: Fields, key: PropertyKey): unknown {
  if (object === undefined || object === null) missingObject("read", object, key);
  const found = object[key];
  const keyCode =
    typeof key === "number" ? key : isObject(key) ? UNDEFINED : code(canonicalKey(key));
  emit(Header.Get | site, code(object), keyCode, code(found));
  return found;
}

/** Reports what a property now is: a setter or a typed array may not have kept what it was given. */
function changed(site: number, object: Fields, objectCode: number, key: PropertyKey): void {
  const isSeen = isObject(object) && knownShapes.get(object) !== "opaque";
  if (isSeen && isObject(key)) describe(object);
  const descriptor = isSeen && !isObject(key) && getOwnPropertyDescriptor(object, key);
  if (descriptor === false || (descriptor && !hasOwn(descriptor, "value")))
    return emitBare(Header.Assigned | site);
  const valueCode = descriptor ? code(descriptor.value) : EMPTY;
  emit(Header.Set | site, objectCode, code(canonicalKey(key)), valueCode);
}

function setAny<T>(site: number, object: Fields, key: PropertyKey, given: T): T {
  // Described before the change, so that the change is seen.
  const objectCode = code(object);
  plain.set(site, object, key, given);
  changed(site, object, objectCode, key);
  return given;
}

export const get = itemGetter(getAny);
export const set = itemSetter(setAny);

export function remove(site: number, object: Fields, key: PropertyKey): boolean {
  const objectCode = code(object);
  const wasRemoved = delete object[key];
  changed(site, object, objectCode, key);
  return wasRemoved;
}

export function readPrivate<T>(site: number, object: object, key: string, found: T): T {
  emit(Header.Get | site, code(object), code(key), code(found));
  return found;
}

/** After `x.#n++` the expression's value is not the field's, which then comes as `stored`. */
export function wrotePrivate<T>(
  site: number,
  object: object,
  key: string,
  given: T,
  stored: unknown = given,
): T {
  emit(Header.Set | site, code(object), code(canonicalKey(key)), code(stored));
  return given;
}

export const field = wrotePrivate;
export const { load, store, bump, target } = plain.compoundHooks(get, set, wrotePrivate);

export function enter(site: number): void {
  plain.enter(site);
  emitBare(Header.Enter | site);
}

export function leave(): void {
  plain.leave();
  emitBare(Header.Leave);
}

export function enterPausable(site: number): PausableFrame {
  const frame = plain.enterPausable(site);
  emitBare(Header.Enter | site);
  return frame;
}

export function pause<T>(frame: PausableFrame | undefined, given: T): T {
  if (frame && !frame.isPaused) emit(Header.Pause, frame.token, code(given), 0);
  return plain.pause(frame, given);
}

export function resume<T>(frame: PausableFrame | undefined, given: T): T {
  if (frame?.isPaused) emit(Header.Resume, frame.token, 0, 0);
  return plain.resume(frame, given);
}

export function leavePausable(frame: PausableFrame): void {
  resume(frame, undefined);
  leave();
}

function cellMaker(copies: number): (site: number) => number {
  return (site) => {
    const id = newId();
    emit(Header.Cell | site, id, copies, 0);
    return id;
  };
}

export const cell = cellMaker(0);
export const copyCell = cellMaker(1);
export const bind = (site: number, id: number): void => emit(Header.Bind | site, id, 0, 0);

export function closure<T extends object>(
  site: number,
  owner: T,
  cells: number[],
  key?: string,
): T {
  const holder = code((key === undefined ? undefined : ownValue(owner, key)) ?? owner);
  for (let at = 0; at < cells.length; at++) emit(Header.Closure | site, holder, at, cells[at]);
  return owner;
}
