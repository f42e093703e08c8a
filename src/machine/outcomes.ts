import type { Outcome, Problem } from "../trace/outcome.ts";
import type { Trace } from "../trace/trace.ts";

type EmptyOutcome = Omit<Outcome, "call" | "variables"> & { variables: Record<string, never> };

export function emptyOutcome(status: Outcome["status"], problems: Problem[]): EmptyOutcome {
  const counts = { steps: 0, comparisons: 0, writes: 0 };
  const console = { output: "", typed: [], outputBefore: 0 };
  return { status, problems, ...counts, ...console, exited: false, builtins: [], variables: {} };
}

/** The outcome of a run that was ended from outside, as far as its trace had arrived. */
export function cutShort(
  trace: Trace,
  file: string,
  status: Outcome["status"],
  problem?: Pick<Problem, "kind" | "message">,
): Outcome {
  const last = trace.steps >= 0 ? trace.at(trace.steps) : undefined;
  const position = { file: last?.file ?? file, line: last?.line ?? 1 };
  const outcome = emptyOutcome(status, problem ? [{ ...problem, ...position }] : []);
  if (!last) return outcome;
  return { ...outcome, ...last.counts, steps: last.step, output: last.output, typed: last.typed };
}
