import type { State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { framesOf } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { rangeIn } from "./range.ts";
import { statesWith } from "./scan.ts";

/** One call of a recursive function, and the part of the input that it was given. */
export interface CallNode {
  name: string;
  from: number;
  to: number;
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
  for (const state of statesWith(trace, "call")) {
    for (const event of state.events) {
      if (event.kind === "return") {
        const call = open.get(event.frame);
        if (call) call.returnedAt = state.step;
        open.delete(event.frame);
      } else if (event.kind === "call" && calls.length < MAX_CALLS) {
        const range = givenRange(trace, state, event.frame, options);
        if (!range) continue;
        const { name } = event;
        const parent = [...open.values()].findLast((call) => call.name === name);
        if (parent) recursive.add(name);
        const depth = parent ? parent.depth + 1 : 0;
        const call = { ...range, name, depth, parent, calledAt: state.step, returnedAt: Infinity };
        calls.push(call);
        open.set(event.frame, call);
      }
    }
    if (calls.length >= MAX_CALLS && open.size === 0) break;
  }
  return calls.filter(({ name }) => recursive.has(name));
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
