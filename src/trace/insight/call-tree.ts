import { Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { eventsOf } from "../narration-words.ts";
import type { FunctionMap } from "../program-map.ts";
import { callerOf, functionOf, readArguments, readFrame } from "../read-frames.ts";
import type { Slot, State, Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { Calculation } from "../calculation.ts";
import type { PictureOptions } from "./options.ts";
import { rangeIn } from "./range.ts";
import { perTrace } from "./scan.ts";

/** One call of a recursive function, and the part of the input that it was given. */
export interface CallNode {
  name: string;
  from: number;
  to: number;
  /** If it was given a copy of that part: the copy, and the array that it returns. */
  copy?: number;
  returned?: number;
  depth: number;
  parent?: CallNode;
  calledAt: number;
  /** Infinity if it never returns. */
  returnedAt: number;
  /** The tree ends with this call, though the run goes on to others. */
  hidesMore?: boolean;
}

const MAX_CALLS = 1100;
/** Of any function, helpers included. */
const MAX_SCANNED = 8000;
/** A tree of no more is grown at once. */
const FEW_CALLS = 100;
const SCANNED_IN_SLICE = 1000;

const trees = perTrace(() => new Map<string, Calculation<CallNode[]>>());

/** The calls in the order in which they begin. Helpers such as `partition` are left out. */
export function callTree(trace: Trace, options: PictureOptions = {}): Calculation<CallNode[]> {
  const key = `${options.range} ${options.halfOpen}`;
  const tree = trees(trace)?.get(key) ?? new Calculation(growTree(trace, options));
  trees(trace)?.set(key, tree);
  return tree;
}

/** The Call records of the functions that call themselves, and whether the run may have more. */
function* recursiveCalls(trace: Trace): Generator<void, { records: number[]; isCut: boolean }> {
  const { store } = trace;
  const all: number[] = [];
  for (let step = 0; all.length < MAX_SCANNED && (step = trace.find(step, 1, "call") ?? 0);) {
    const end = store.column(step, Step.LogEnd);
    for (let at = store.column(step - 1, Step.LogEnd); at < end;) {
      if (store.kind(at) === Kind.Call && all.push(at) % SCANNED_IN_SLICE === 0) yield;
      at += RECORD_LENGTHS[store.kind(at)];
    }
  }
  const recursive = new Set<FunctionMap>();
  for (const [index, call] of all.entries()) {
    if ((index + 1) % SCANNED_IN_SLICE === 0) yield;
    const own = functionOf(store, call);
    for (let at = callerOf(store, call); at >= 0 && !recursive.has(own); at = callerOf(store, at)) {
      if (functionOf(store, at) === own) recursive.add(own);
    }
  }
  const records = all.filter((call) => recursive.has(functionOf(store, call)));
  const isCut = all.length >= MAX_SCANNED || records.length > MAX_CALLS;
  return { records: records.slice(0, MAX_CALLS), isCut };
}

function* growTree(trace: Trace, options: PictureOptions): Generator<void, CallNode[]> {
  const { store } = trace;
  const { records, isCut } = yield* recursiveCalls(trace);
  const calls: CallNode[] = [];
  const byRecord = new Map<number, CallNode>();
  const recursive = new Set<string>();
  const unplaced = new Set<string>();
  for (const record of records) {
    if (records.length > FEW_CALLS) yield;
    const { name } = functionOf(store, record);
    const frame = store.log.get(record + 1);
    const state = trace.at(store.stepOf(record));
    let parent: CallNode | undefined;
    for (let at = record; at >= 0 && !parent; at = callerOf(store, at)) {
      if (byRecord.get(at)?.name === name) parent = byRecord.get(at);
    }
    const range =
      givenRange(trace, state, record, options) ??
      givenSlice(trace, state, readArguments(store, record)[0]?.value, parent);
    if (!range && parent?.copy !== undefined) unplaced.add(name);
    if (unplaced.has(name) && recursive.has(name)) break;
    if (!range) continue;
    if (parent) recursive.add(name);
    const depth = parent ? parent.depth + 1 : 0;
    const returnedAt = store.endOf(frame) ?? Infinity;
    const call: CallNode = { ...range, name, depth, parent, calledAt: state.step, returnedAt };
    if (call.copy !== undefined) call.returned = returnedArray(trace, -frame, returnedAt);
    calls.push(call);
    byRecord.set(record, call);
  }
  const tree = calls.filter(({ name }) => recursive.has(name));
  if (isCut && tree.length > 0) tree[tree.length - 1].hidesMore = true;
  // Copies that are not slices, as in a quicksort by `filter`, would leave holes in the tree.
  return tree.some(({ name }) => unplaced.has(name)) ? [] : tree;
}

function returnedArray(trace: Trace, frame: number, step: number): number | undefined {
  if (step === Infinity) return undefined;
  const state = trace.at(step);
  const exit = eventsOf(state, "return").find((event) => event.frame === frame);
  const result = objectOf(state, exit?.value);
  return result && hasItems(result) ? result.id : undefined;
}

/** A parameter with a default may get its value a step after the call. */
function givenRange(trace: Trace, called: State, record: number, options: PictureOptions) {
  const { store } = trace;
  for (const step of [called.step, Math.min(trace.steps, called.step + 1)]) {
    const frame = readFrame(store, record, 0, store.column(step, Step.LogEnd));
    const range = rangeIn(trace, called, frame, options);
    if (range?.isGiven) return { from: range.from, to: range.to };
  }
  return undefined;
}

/** The whole input or, further down, a copy of neighbouring elements of it, as `slice` makes. */
function givenSlice(trace: Trace, state: State, argument: Value, parent?: CallNode) {
  const array = objectOf(state, argument);
  if (!array || !hasItems(array) || array.length === 0) return undefined;
  if (parent ? array.id === trace.input : array.id !== trace.input) return undefined;
  const from = parent ? array.items(0, 1)[0].identity - 1 : 0;
  const to = from + array.length - 1;
  const isSlice =
    !parent ||
    (from >= parent.from &&
      to <= parent.to &&
      array.items().every(({ identity }, index) => identity === from + index + 1));
  return isSlice ? { from, to, copy: array.id } : undefined;
}

/** A call's values at a step. Once it is over, they are what it left or returned. */
export function slotsOf(trace: Trace, state: State, call: CallNode): Slot[] {
  const then = call.returnedAt < state.step ? trace.at(call.returnedAt) : state;
  if (call.copy === undefined) return then.object(trace.input ?? 0).items(call.from, call.to + 1);
  const array = call.returnedAt <= state.step ? (call.returned ?? call.copy) : call.copy;
  return then.object(array).items(0, call.to - call.from + 1);
}
