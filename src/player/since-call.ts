import type { State } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";

type Printed = Pick<State, "output" | "typed">;

/** Leaves out what a program's own test calls printed before it was called on an input. */
export function sinceCall(trace: Trace, { output, typed }: Printed): Printed {
  const before = trace.input === undefined ? undefined : trace.at(0);
  if (!before?.output) return { output, typed };
  const cut = before.output.length;
  return {
    output: output.slice(cut),
    typed: typed.slice(before.typed.length).map(({ at, text }) => ({ at: at - cut, text })),
  };
}
