import type { Frame, Slot, State, Variable } from "../state.ts";
import type { Trace } from "../trace.ts";

/** As many as a picture has columns. */
const MOST_ADDED = 500;

export type NumberVariable = Variable & { value: number };

/** The calls in progress, innermost first. One that has just returned still counts. */
export function framesOf(state: State): Frame[] {
  return [...state.stack, ...(state.returning ? [state.returning] : [])].reverse();
}

/** The first of `names` that holds a number in this call. */
export function numberIn(frame: Frame, names: (string | undefined)[]): NumberVariable | undefined {
  for (const name of names) {
    const variable = frame.variables.findLast((one) => one.name === name);
    if (Number.isFinite(variable?.value)) return variable as NumberVariable;
  }
  return undefined;
}

/** The same, from the innermost call that has one. */
export function findNumber(
  state: State,
  names: (string | undefined)[],
): NumberVariable | undefined {
  for (const frame of names.some(Boolean) ? framesOf(state) : []) {
    const variable = numberIn(frame, names);
    if (variable) return variable;
  }
  return undefined;
}

/** The declared input as it stands. If the run has made it far longer, only its beginning. */
export function inputSlots(trace: Trace, state: State): Slot[] {
  if (trace.input === undefined) return [];
  return state.object(trace.input).items(0, trace.at(0).object(trace.input).length + MOST_ADDED);
}
