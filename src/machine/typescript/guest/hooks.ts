/** What every rewritten program calls: the guards and error details that need no recording. */
import { bridge, mode } from "./bridge.ts";
import {
  OriginalTypeError,
  bare,
  bareList,
  inherits,
  isArray,
  prototypes,
  shielded,
} from "./originals.ts";
import { catchUp, halt, stackHere } from "./events.ts";
import { missingObject } from "./missing-object.ts";
import { isObject, knownShapes } from "./reflection.ts";

export type Fields = Record<PropertyKey, unknown>;

export interface Place {
  object: Fields;
  key: PropertyKey;
  value?: unknown;
}

export interface PausableFrame {
  token: number;
  isPaused: boolean;
}

/** What the host asks about once the program has ended. */
export const memo = {
  /** By call site: the function last called there, or the object whose method it was. */
  callees: bareList<unknown>(),
  variables: bare({} as Record<string, () => unknown>),
  lastThrown: undefined as unknown,
  lastThrowSite: 0,
  /** The function last entered, or in an untraced run the loop last tested. */
  lastSite: 0,
  /** In an untraced run, each site's first read outside its array or string: "site index length". */
  misses: bareList<string>(),
  missedAt: bareList<boolean>(),
  unhandled: shielded(new Set<unknown>()),
  handled: shielded(new WeakSet<object>()),
};

const maxDepth = mode.depth;
const exhaustion = (globalThis as unknown as { InternalError: ErrorConstructor }).InternalError
  .prototype;
let depth = 0;
let frameCount = 0;

/** Stands for the value of a `||=`, `&&=` or `??=` that does not assign. */
export const UNCHANGED = {};

/** A recording may give a call one step on the way in, and its caller one on the way out. */
const STEPS_A_CALL = 2;
let stepsLeft = 0;

export function allowSteps(count: number): void {
  stepsLeft = count;
}

/** Called only in an untraced run that counts its steps. */
export function step(site: number): void {
  if (--stepsLeft >= 0) return;
  memo.lastSite = site;
  halt({ reason: "steps", stack: "" });
}

export const turn = step;

export function enter(site: number): void {
  stepsLeft -= STEPS_A_CALL;
  memo.lastSite = site;
  if (++depth > maxDepth) halt({ reason: "depth", stack: stackHere() });
}

export const currentDepth = (): number => depth;

export function leave(): void {
  depth--;
}

export function enterPausable(site: number): PausableFrame {
  enter(site);
  return { token: ++frameCount, isPaused: false };
}

export function leavePausable(frame: PausableFrame): void {
  if (!frame.isPaused) depth--;
}

export function markHandled(value: unknown): void {
  if (!isObject(value)) return;
  memo.handled.add(value);
  memo.unhandled.delete(value);
}

export function pause<T>(frame: PausableFrame | undefined, value: T): T {
  markHandled(value);
  stepsLeft -= STEPS_A_CALL;
  if (frame && !frame.isPaused) {
    frame.isPaused = true;
    depth--;
  }
  return value;
}

export function resume<T>(frame: PausableFrame | undefined, value: T): T {
  if (frame?.isPaused) {
    frame.isPaused = false;
    depth++;
  }
  return value;
}

/** QuickJS says nothing of a rejection that nobody handles, so promises are watched here. */
export function promised<T>(value: T): T {
  const isPromise =
    isObject(value) && !knownShapes.has(value) && inherits(prototypes.promise, value);
  if (isPromise && !memo.handled.has(value)) memo.unhandled.add(value);
  return value;
}

export function thrown<T>(site: number, value: T): T {
  memo.lastThrown = value;
  memo.lastThrowSite = site;
  return value;
}

/** Running out of memory or stack is a limit, which no `catch` may swallow. */
export function caught(error: unknown): void {
  if (!isObject(error) || knownShapes.has(error) || !inherits(exhaustion, error)) return;
  const { message, stack = "" } = error as Error;
  halt({ reason: message === "stack overflow" ? "depth" : "memory", stack });
}

export function get(site: number, object: Fields, key: PropertyKey): unknown {
  if (object === undefined || object === null) missingObject("read", object, key);
  const found = object[key];
  if (found === undefined && typeof key === "number") noteMiss(site, object, key);
  return found;
}

function noteMiss(site: number, object: unknown, index: number): void {
  if (memo.missedAt[site] || !(typeof object === "string" || isArray(object))) return;
  const { length } = object;
  if (index >= 0 && index < length && index % 1 === 0) return;
  memo.missedAt[site] = true;
  memo.misses[memo.misses.length] = `${site} ${index} ${length}`;
}

export const getNamed = get;

export function set<T>(_site: number, object: Fields, key: PropertyKey, value: T): T {
  if (object === undefined || object === null) missingObject("set", object, key);
  if (key === "length" && knownShapes.get(object) === "block") {
    throw new OriginalTypeError("A block's length is fixed. Allocate a new block and copy into it");
  }
  object[key] = value;
  return value;
}

export function remove(_site: number, object: Fields, key: PropertyKey): boolean {
  return delete object[key];
}

export function callee<T>(site: number, value: T): T {
  return (memo.callees[site] = value);
}

export function receiver<T>(site: number, object: T, key: string): T {
  if (object === undefined || object === null) missingObject("read", object, key);
  return (memo.callees[site] = object);
}

let blockSite = 0;
const blockStacks = bareList<string>();
const SHALLOW = 50;

/** Takes the argument of a call that is spelt `alloc` or `free`. */
export function blockArgument<T>(site: number, value: T): T {
  blockSite = site;
  return value;
}

/** A stack trace costs as much as it is long, so in a deep recursion a call's first serves again. */
export function stackOfBlockCall(): string {
  const site = blockSite;
  blockSite = 0;
  return site > 0 && depth > SHALLOW ? (blockStacks[site] ??= stackHere()) : stackHere();
}

export const place = (object: Fields, key: PropertyKey): Place => ({
  object,
  key,
  value: undefined,
});
export const first = <T>(value: T): T => value;
export const readPrivate = <T>(_site: number, _object: object, _key: string, value: T): T => value;
export const wrotePrivate = readPrivate;

export function beginRecording(): void {
  catchUp();
  bridge.begin();
}

export function expose(name: string, read: () => unknown): void {
  memo.variables[name] = read;
}

type Setter = (object: object, value: unknown) => void;

interface CompoundHooks {
  load(site: number, place: Place): unknown;
  store(site: number, place: Place, value: unknown): unknown;
  /** `++` and `--` */
  bump(
    site: number,
    readSite: number,
    object: Fields,
    key: PropertyKey,
    up: boolean,
    givesOld: boolean,
  ): number;
  /** A member inside a pattern, which is assigned through `.value`. */
  target(site: number, object: Fields, key: string, setPrivate?: Setter): { value: unknown };
}

/** The hooks that are made of a read and a write, whether those record or not. */
export function compoundHooks(
  read: typeof get,
  write: typeof set,
  wrote: typeof wrotePrivate,
): CompoundHooks {
  return {
    load: (site, place) => (place.value = read(site, place.object, place.key)),
    store: (site, place, value) =>
      value === UNCHANGED ? place.value : write(site, place.object, place.key, value),
    bump(site, readSite, object, key, up, givesOld) {
      let value = read(readSite, object, key) as number;
      const old = up ? value++ : value--;
      write(site, object, key, value);
      return givesOld ? old : value;
    },
    target: (site, object, key, setPrivate) => ({
      set value(value: unknown) {
        if (!setPrivate) write(site, object, key, value);
        else {
          setPrivate(object, value);
          wrote(site, object, key, value);
        }
      },
    }),
  };
}

export const { load, store, bump, target } = compoundHooks(get, set, wrotePrivate);
