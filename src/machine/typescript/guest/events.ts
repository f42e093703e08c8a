/**
 * The one buffer that events are written into, which the host empties.
 *
 * The hooks that run most often are here too. In QuickJS every operation costs about the
 * same, so they write numbers themselves, and spell out what a helper would otherwise do.
 */
/* eslint-disable no-var -- QuickJS spends an operation on checking that a `let` has been set */
import { bridge, mode, spin } from "./bridge.ts";
import { missingObject } from "./missing-object.ts";
import {
  OriginalError,
  bare,
  bareList,
  defineProperty,
  isArray,
  shielded,
  sliceBytes,
  stringify,
} from "./originals.ts";
import { Header, type Halt } from "./protocol.ts";
import { knownShapes } from "./reflection.ts";

const CAPACITY = 1 << 14;
const memory = new ArrayBuffer(8 * (mode.traced ? CAPACITY : 4));
// With no constructor to consult, slicing runs nothing that a program could have put there.
defineProperty(memory, "constructor", { value: undefined });
/** One view for each field of an event, so that all four share an index. */
const [events, first, second, third] = [0, 1, 2, 3].map((at) => new Float64Array(memory, 8 * at));
var length = 0;
var threshold = CAPACITY;

let newConstants = bareList<string>();
let newOutput = bareList<string>();
let outputLength = 0;

/** Begins with small batches, so that a run that is ended from outside still leaves a trace. */
export function reportEarly(): void {
  threshold = CAPACITY >> 10;
}

/** Returns true if the host has ended the run. */
export function drain(): boolean {
  const count = length;
  const texts = `[${stringify(newConstants)},${stringify(newOutput)}]`;
  length = outputLength = 0;
  newConstants = bareList();
  newOutput = bareList();
  if (threshold < CAPACITY) threshold *= 32;
  // The host takes a copy, so a full buffer needs none here.
  return bridge.flush(count === CAPACITY ? memory : sliceBytes(memory, 0, 8 * count), texts);
}

/** Brings the host up to date, and goes no further if it has ended the run. */
export function catchUp(): void {
  if (drain()) spin();
}

export const stackHere = (): string => new OriginalError().stack ?? "";

export function halt(reason: Halt): never {
  if (!drain()) bridge.halt(stringify(bare(reason)));
  return spin();
}

export function emit(header: number, a: number, b: number, c: number): void {
  events[length] = header;
  first[length] = a;
  second[length] = b;
  third[length] = c;
  if ((length += 4) >= threshold) catchUp();
}

export function emitBare(header: number): void {
  events[length] = header;
  if ((length += 4) >= threshold) catchUp();
}

export function announceConstant(text: string): void {
  newConstants[newConstants.length] = text;
}

export function write(text: string): void {
  if (text === "") return;
  newOutput[newOutput.length] = text;
  outputLength += text.length;
  if (mode.traced) emitBare(Header.Output);
  if (outputLength >= threshold) catchUp();
}

const { Passed, Failed, Held, Missed, Get, Named, Set: Put } = Header;

/** `Op.Step` is 0. */
export const step = emitBare;

export function test<T>(site: number, value: T): T {
  events[length] = site | (value ? Passed : Failed);
  if ((length += 4) >= threshold) catchUp();
  return value;
}

type Fields = Record<PropertyKey, unknown>;
type Getter = (site: number, object: Fields, key: PropertyKey) => unknown;
type Setter = <T>(site: number, object: Fields, key: PropertyKey, value: T) => T;

/**
 * The hooks that record values. They share the buffer's index, so they belong here. They are handed
 * the encoder's `codeOfOther`, as the encoder itself writes to this buffer.
 */
export function valueHooks(codeOfOther: (value: unknown) => number) {
  function watcher(header: number): <T>(site: number, value: T) => T {
    return (site, value) => {
      var valueCode = typeof value === "number" ? value : codeOfOther(value);
      events[length] = header | site;
      first[length] = valueCode;
      if ((length += 4) >= threshold) catchUp();
      return value;
    };
  }

  /** `operator` is an index into `COMPARATORS`. */
  function compare(site: number, a: number, b: number, operator: number): boolean {
    var verdict: boolean;
    if (operator < 2) verdict = operator ? a > b : a < b;
    else if (operator < 4) verdict = operator < 3 ? a <= b : a >= b;
    else if (operator < 6) verdict = operator < 5 ? a === b : a !== b;
    // eslint-disable-next-line eqeqeq -- the program asked for loose equality
    else verdict = operator < 7 ? a == b : a != b;
    if (typeof a !== "number") a = codeOfOther(a);
    if (typeof b !== "number") b = codeOfOther(b);
    events[length] = site | (verdict ? Held : Missed);
    first[length] = a;
    second[length] = b;
    if ((length += 4) >= threshold) catchUp();
    return verdict;
  }

  /** A loop mostly keeps to one array, so the last one is remembered with its code. */
  var lastArray: unknown = bareList();
  var lastArrayCode = 0;

  const arrayCodes = shielded(new WeakMap<object, number>());

  function remember(object: unknown): boolean {
    var known = arrayCodes.get(object as object);
    if (known === undefined) {
      if (knownShapes.get(object as object) === "opaque" || !isArray(object)) return false;
      arrayCodes.set(object, (known = codeOfOther(object)));
    }
    lastArrayCode = known;
    lastArray = object;
    return true;
  }

  /** `object.name`. The host knows the name from the site. */
  function getNamed(site: number, object: Fields, name: string): unknown {
    if (object === undefined || object === null) missingObject("read", object, name);
    var value = object[name];
    var objectCode =
      object === lastArray
        ? lastArrayCode
        : typeof object === "number"
          ? object
          : codeOfOther(object);
    var valueCode = typeof value === "number" ? value : codeOfOther(value);
    events[length] = Named | site;
    first[length] = objectCode;
    second[length] = valueCode;
    if ((length += 4) >= threshold) catchUp();
    return value;
  }

  /** Reads and writes of array items. The rest go to `otherwise`. */
  function itemGetter(otherwise: Getter): Getter {
    return (site, array, key) => {
      if (typeof key !== "number" || (array !== lastArray && !remember(array)))
        return otherwise(site, array, key);
      var arrayCode = lastArrayCode;
      var value = array[key];
      var valueCode = typeof value === "number" ? value : codeOfOther(value);
      events[length] = Get | site;
      first[length] = arrayCode;
      second[length] = key;
      third[length] = valueCode;
      if ((length += 4) >= threshold) catchUp();
      return value;
    };
  }

  function itemSetter(otherwise: Setter): Setter {
    return (site, array, key, value) => {
      if (typeof key !== "number" || (array !== lastArray && !remember(array)))
        return otherwise(site, array, key, value);
      var arrayCode = lastArrayCode;
      array[key] = value;
      var valueCode = typeof value === "number" ? value : codeOfOther(value);
      events[length] = Put | site;
      first[length] = arrayCode;
      second[length] = key;
      third[length] = valueCode;
      if ((length += 4) >= threshold) catchUp();
      return value;
    };
  }

  return { watcher, compare, getNamed, itemGetter, itemSetter };
}
