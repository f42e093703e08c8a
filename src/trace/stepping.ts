/** A debugger's moves, as questions about a trace. Each gives the step to go to, if there is one. */
import { FLAG_BITS, Step } from "./log.ts";
import type { Position } from "./state.ts";
import type { Trace } from "./trace.ts";

/** Frames are numbered in order of their calls, so a caller's number is lower than its callee's. */
function topAfter({ store }: Trace, step: number): number {
  return store.column(step, Step.Frame);
}

/** The frame whose line a step shows. A step that calls or returns ends in another. */
function frameOf(trace: Trace, step: number): number {
  const { store } = trace;
  const { statement } = store.program.sites[store.column(step, Step.Site) >> FLAG_BITS];
  return topAfter(trace, statement === "enter" || step === 0 ? step : step - 1);
}

function nextWhere(trace: Trace, from: number, test: (frame: number) => boolean): number {
  let step = from + 1;
  while (step < trace.steps && !test(frameOf(trace, step))) step++;
  return Math.min(step, trace.steps);
}

/** The next step that is not inside a call made from here. */
export function stepOver(trace: Trace, from: number): number {
  const here = frameOf(trace, from === 0 ? Math.min(1, trace.steps) : from);
  return nextWhere(trace, from, (frame) => frame <= here);
}

/** The first step after the current call has ended. The top level ends with the run. */
export function stepOut(trace: Trace, from: number): number {
  const here = Math.max(frameOf(trace, from), topAfter(trace, from));
  return nextWhere(trace, from, (frame) => frame < here);
}

export function nextBreakpoint(
  trace: Trace,
  from: number,
  breakpoints: Position[],
): number | undefined {
  const steps = breakpoints.flatMap((position) => trace.find(from, 1, position) ?? []);
  return steps.length > 0 ? Math.min(...steps) : undefined;
}
