import type { State } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";

type Printed = Pick<State, "output" | "typed">;

/** Leaves out what a program's own test calls printed before it was called by a cell or a check. */
export function sinceCall(trace: Trace, { output, typed }: Printed): Printed {
  // A run that is recorded from a line of input or of code keeps its conversation so far.
  const isCall = trace.input !== undefined || trace.beginsInCall;
  const before = isCall ? trace.at(0) : undefined;
  if (!before?.output) return { output, typed };
  const cut = before.output.length;
  return {
    output: output.slice(cut),
    typed: typed.slice(before.typed.length).map(({ at, text }) => ({ at: at - cut, text })),
  };
}
