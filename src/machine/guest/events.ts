/**
 * The one buffer that events are written into, which the host empties.
 *
 * The hooks that run most often are here too. In QuickJS every operation costs about the
 * same, so they write numbers themselves, and spell out what a helper would otherwise do.
 */
import { bridge, mode, spin } from "./bridge.ts";
import { code } from "./encoder.ts";
import {
  OriginalError,
  bare,
  bareList,
  defineProperty,
  isArray,
  sliceBytes,
  stringify,
} from "./originals.ts";
import { OP_BITS, Op, type Halt } from "./protocol.ts";
import { knownShapes } from "./reflection.ts";

const CAPACITY = 1 << 14;
const memory = new ArrayBuffer(mode.traced ? 8 * CAPACITY : 0);
// With no constructor to consult, slicing runs nothing that a program could have put there.
defineProperty(memory, "constructor", { value: undefined });
const events = new Float64Array(memory);
let length = 0;
/** Starts small and grows, so that a run that is ended from outside still leaves a trace. */
let threshold = 16;

let newConstants = bareList<string>();
let newOutput = bareList<string>();
let outputLength = 0;

/** Returns true if the host has ended the run. */
export function drain(): boolean {
  const count = length;
  const texts = `[${stringify(newConstants)},${stringify(newOutput)}]`;
  length = outputLength = 0;
  newConstants = bareList();
  newOutput = bareList();
  if (threshold < CAPACITY) threshold *= 4;
  return bridge.flush(sliceBytes(memory, 0, 8 * count), texts);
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
  const at = length;
  events[at] = header;
  events[at + 1] = a;
  events[at + 2] = b;
  events[at + 3] = c;
  if ((length = at + 4) >= threshold) catchUp();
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
  if (mode.traced) emitBare(Op.Output);
  if (outputLength >= threshold) catchUp();
}

const { Passed, Failed, Compare, Get, Set: Put } = Op;

/** `Op.Step` is 0. */
export function step(site: number): void {
  events[length] = site << OP_BITS;
  if ((length += 4) >= threshold) catchUp();
}

export function test<T>(site: number, value: T): T {
  events[length] = (site << OP_BITS) | (value ? Passed : Failed);
  if ((length += 4) >= threshold) catchUp();
  return value;
}

export function watcher(op: number): <T>(site: number, value: T) => T {
  return (site, v) => {
    const valueCode = typeof v === "number" ? v : code(v);
    const at = length;
    events[at] = (site << OP_BITS) | op;
    events[at + 1] = valueCode;
    if ((length = at + 4) >= threshold) catchUp();
    return v;
  };
}

/** `operator` is an index into `COMPARATORS`. */
export function compare(site: number, a: number, b: number, operator: number): boolean {
  let verdict: boolean;
  if (operator < 2) verdict = operator ? a > b : a < b;
  else if (operator < 4) verdict = operator === 2 ? a <= b : a >= b;
  // eslint-disable-next-line eqeqeq -- the program asked for loose equality
  else verdict = (operator < 6 ? a === b : a == b) === (operator % 2 === 0);
  const left = typeof a === "number" ? a : code(a);
  const right = typeof b === "number" ? b : code(b);
  const at = length;
  events[at] = (site << OP_BITS) | Compare;
  events[at + 1] = left;
  events[at + 2] = right;
  events[at + 3] = +verdict;
  if ((length = at + 4) >= threshold) catchUp();
  return verdict;
}

type Fields = Record<PropertyKey, unknown>;
type Getter = (site: number, object: Fields, key: PropertyKey) => unknown;
type Setter = <T>(site: number, object: Fields, key: PropertyKey, value: T) => T;

/** A loop mostly keeps to one array, so the last one is remembered with its code. */
let lastArray: unknown = bareList();
let lastArrayCode = 0;

function remember(object: unknown): boolean {
  if (knownShapes.get(object as object) === "opaque" || !isArray(object)) return false;
  lastArrayCode = code(object);
  lastArray = object;
  return true;
}

/** Reads and writes of array items; adding 0 turns a key of -0 into 0. The rest go to `otherwise`. */
export function itemGetter(otherwise: Getter): Getter {
  return (site, array, key) => {
    if (typeof key !== "number" || (array !== lastArray && !remember(array)))
      return otherwise(site, array, key);
    const arrayCode = lastArrayCode;
    const v = array[key];
    const valueCode = typeof v === "number" ? v : code(v);
    const at = length;
    events[at] = (site << OP_BITS) | Get;
    events[at + 1] = arrayCode;
    events[at + 2] = key + 0;
    events[at + 3] = valueCode;
    if ((length = at + 4) >= threshold) catchUp();
    return v;
  };
}

export function itemSetter(otherwise: Setter): Setter {
  return (site, array, key, v) => {
    if (typeof key !== "number" || (array !== lastArray && !remember(array)))
      return otherwise(site, array, key, v);
    const arrayCode = lastArrayCode;
    array[key] = v;
    const valueCode = typeof v === "number" ? v : code(v);
    const at = length;
    events[at] = (site << OP_BITS) | Put;
    events[at + 1] = arrayCode;
    events[at + 2] = key + 0;
    events[at + 3] = valueCode;
    if ((length = at + 4) >= threshold) catchUp();
    return v;
  };
}
