/** How long Play stays on a step, in beats of the chosen speed. */
import type { StepEvent } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";

/** Long enough to read what the pass or the merge came to. */
export const MILESTONE_BEATS = 4;
const CHANGE_BEATS = 1.2;
const VARIABLE_BEATS = 0.6;
const BOOKKEEPING_BEATS = 0.3;

function changesPicture(event: StepEvent): boolean {
  if (event.kind === "compare") return event.left.identity !== 0 || event.right.identity !== 0;
  if (event.kind !== "write") return event.kind !== "read" && event.kind !== "test";
  return event.place.kind !== "variable" || event.identity !== 0 || typeof event.value === "object";
}

export function beatsAt(trace: Trace, step: number): number {
  const { events, statement } = trace.at(step);
  if (step === 0 || events.some(changesPicture)) return CHANGE_BEATS;
  if (statement === "loop" || !events.some(({ kind }) => kind === "write"))
    return BOOKKEEPING_BEATS;
  // In a run that moves no elements, the variables are what there is to watch.
  return trace.countsAt(trace.steps).writes > 0 ? VARIABLE_BEATS : CHANGE_BEATS;
}
