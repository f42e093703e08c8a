import type { Slot, State, Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { framesOf, inputSlots } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { rangeIn } from "./range.ts";
import { statesWith } from "./scan.ts";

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
}

export const MAX_CALLS = 1100;

/** The calls in the order in which they begin. Helpers such as `partition` are left out. */
export function callTree(trace: Trace, options: PictureOptions = {}): CallNode[] {
  const calls: CallNode[] = [];
  const open = new Map<number, CallNode>();
  const recursive = new Set<string>();
  const unplaced = new Set<string>();
  for (const state of statesWith(trace, "call")) {
    for (const event of state.events) {
      if (event.kind === "return") {
        const call = open.get(event.frame);
        if (!call) continue;
        const result = objectOf(state, event.value);
        if (call.copy !== undefined && result && hasItems(result)) call.returned = result.id;
        call.returnedAt = state.step;
        open.delete(event.frame);
        // A helper such as `swap` must not use up the room for calls.
        if (call === calls.at(-1) && !recursive.has(call.name)) calls.pop();
      } else if (event.kind === "call" && calls.length < MAX_CALLS) {
        const { name } = event;
        const parent = [...open.values()].findLast((call) => call.name === name);
        const range =
          givenRange(trace, state, event.frame, options) ??
          givenSlice(trace, state, event.parameters[0]?.value, parent);
        if (!range && parent?.copy !== undefined) unplaced.add(name);
        if (!range) continue;
        if (parent) recursive.add(name);
        const depth = parent ? parent.depth + 1 : 0;
        const call = { ...range, name, depth, parent, calledAt: state.step, returnedAt: Infinity };
        calls.push(call);
        open.set(event.frame, call);
      }
    }
    if (calls.length >= MAX_CALLS && open.size === 0) break;
  }
  const tree = calls.filter(({ name }) => recursive.has(name));
  // Copies that are not slices, as in a quicksort by `filter`, would leave holes in the tree.
  return tree.some(({ name }) => unplaced.has(name)) ? [] : tree;
}

/** A parameter with a default may get its value a step after the call. */
function givenRange(trace: Trace, called: State, id: number, options: PictureOptions) {
  for (const state of [called, trace.at(Math.min(trace.steps, called.step + 1))]) {
    const frame = framesOf(state).find((one) => one.id === id);
    const range = frame && rangeIn(trace, state, frame, options);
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
  if (call.copy === undefined) return inputSlots(trace, then).slice(call.from, call.to + 1);
  const array = call.returnedAt <= state.step ? (call.returned ?? call.copy) : call.copy;
  return then.object(array).items(0, call.to - call.from + 1);
}
