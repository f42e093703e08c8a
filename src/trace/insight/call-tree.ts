import { Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { eventsOf } from "../narration-words.ts";
import type { FunctionMap } from "../program-map.ts";
import { callerOf, functionOf } from "../read-frames.ts";
import type { Slot, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { Calculation } from "../calculation.ts";
import { arraysGiven } from "./calls.ts";
import type { PictureOptions } from "./options.ts";
import { pivotAt, type Pivot } from "./pivot.ts";
import { rangeIn } from "./range.ts";
import { perTrace } from "./scan.ts";
import { subjectOf } from "./subject.ts";

/** One call of a recursive function, and the part of the subject that it was given. */
export interface CallNode {
  name: string;
  from: number;
  to: number;
  /** If it was given its part as an array of its own: that array, and the one that it returns. */
  copy?: number;
  returned?: number;
  depth: number;
  parent?: CallNode;
  calledAt: number;
  /** Infinity if it never returns. */
  returnedAt: number;
  /** The step at which it first calls itself, if it does. */
  dividedAt?: number;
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
  for (const record of records) {
    if (records.length > FEW_CALLS) yield;
    const { name } = functionOf(store, record);
    const frame = store.log.get(record + 1);
    const state = trace.at(store.stepOf(record));
    let parent: CallNode | undefined;
    for (let at = record; at >= 0 && !parent; at = callerOf(store, at)) {
      if (byRecord.get(at)?.name === name) parent = byRecord.get(at);
    }
    const part =
      rangeIn(trace, state, record, options, true) ?? givenCopy(trace, state, record, parent);
    if (!part) continue;
    if (parent) recursive.add(name);
    if (parent) parent.dividedAt ??= state.step;
    const { from, to } = part;
    const depth = parent ? parent.depth + 1 : 0;
    const returnedAt = store.endOf(frame) ?? Infinity;
    const call: CallNode = { from, to, name, depth, parent, calledAt: state.step, returnedAt };
    if ("copy" in part) {
      call.copy = part.copy;
      call.returned = returnedArray(trace, -frame, returnedAt);
    }
    calls.push(call);
    byRecord.set(record, call);
  }
  const tree = calls.filter(({ name }) => recursive.has(name));
  if (isCut && tree.length > 0) tree[tree.length - 1].hidesMore = true;
  placeCopies(tree);
  return tree;
}

function returnedArray(trace: Trace, frame: number, step: number): number | undefined {
  if (step === Infinity) return undefined;
  const state = trace.at(step);
  const exit = eventsOf(state, "return").find((event) => event.frame === frame);
  const result = objectOf(state, exit?.value);
  return result && hasItems(result) ? result.id : undefined;
}

/** The whole subject or, further down, another array of some of its elements. It is placed later. */
function givenCopy(trace: Trace, state: State, record: number, parent?: CallNode) {
  const subject = subjectOf(trace);
  if (!subject || (parent && parent.copy === undefined)) return undefined;
  const { size } = subject.elements;
  for (const copy of arraysGiven(trace, state, record)) {
    const array = state.object(copy);
    const fits = parent ? copy !== parent.copy && array.length <= size : array.length === size;
    if (fits && array.items().every(({ identity }) => subject.elements.has(identity))) {
      return { from: 0, to: array.length - 1, copy };
    }
  }
  return undefined;
}

/** Copies lie side by side under their caller, the last at its far end: a pivot is the gap between. */
function placeCopies(tree: CallNode[]): void {
  const lastCalls = new Map(tree.map((call) => [call.parent, call]));
  const nextFree = new Map<CallNode, number>();
  for (const call of tree) {
    const { parent, copy, to: extent } = call;
    if (!parent || copy === undefined) continue;
    const free = nextFree.get(parent);
    const farthest = Math.max(parent.from, parent.to - extent);
    const isLast = free !== undefined && lastCalls.get(parent) === call;
    call.from = isLast ? farthest : Math.min(free ?? parent.from, farthest);
    call.to = call.from + extent;
    nextFree.set(parent, call.to + 1);
  }
}

/** The pivot that a call partitions its values by, itself or through a helper. */
function pivotOf(trace: Trace, call: CallNode, options: PictureOptions): Pivot | undefined {
  const end = Math.min(call.dividedAt ?? call.returnedAt, trace.steps);
  const tested = trace.find(end + 1, -1, "compare");
  const isOwn = tested !== undefined && tested > call.calledAt;
  return isOwn ? pivotAt(trace, trace.at(tested), options) : undefined;
}

const pivots = new WeakMap<CallNode, Pivot | undefined>();

/**
 * A call's values at a step. One that partitions keeps them as it divided them, around its pivot.
 * Any other ends with what it left or returned.
 */
export function contentsOf(
  trace: Trace,
  state: State,
  call: CallNode,
  options: PictureOptions = {},
): { slots: Slot[]; pivot?: number } {
  if (!pivots.has(call)) pivots.set(call, pivotOf(trace, call, options));
  const pivot = pivots.get(call);
  const slots = slotsOf(trace, state, call, pivot !== undefined);
  const isChosen = pivot && pivot.changedAt <= state.step;
  const index = isChosen ? slots.findIndex(({ identity }) => identity === pivot.identity) : -1;
  return { slots, pivot: index < 0 ? undefined : index };
}

function slotsOf(trace: Trace, state: State, call: CallNode, partitions: boolean): Slot[] {
  const { from, to, copy, returned, calledAt, returnedAt, dividedAt = returnedAt } = call;
  const upTo = (step: number): State => (step < state.step ? trace.at(step) : state);
  if (copy === undefined) {
    const then = upTo(partitions ? dividedAt : returnedAt);
    return then.object(subjectOf(trace)?.array ?? 0).items(from, to + 1);
  }
  const isMerged = !partitions && returnedAt <= state.step;
  const array = isMerged ? upTo(returnedAt).object(returned ?? copy) : upTo(calledAt).object(copy);
  return array.items(0, to - from + 1);
}
