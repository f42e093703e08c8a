import type { LimitKind, Problem } from "../trace/outcome.ts";

export const STEPS = 1_000_000;
export const TRACE_BYTES = 100_000_000;
const MILLISECONDS = 10_000;
/** For a run whose work is limited. Only a machine that has all but stalled meets it. */
const BACKSTOP_MILLISECONDS = 60_000;
export const MEMORY_BYTES = 256 * 2 ** 20;
export const DEPTH = 600;
export const OUTPUT_BYTES = 1_000_000;
export const SOURCE_BYTES = 200_000;

/** `stack` is the browser's own stack giving out before `DEPTH`; `trace` is `TRACE_BYTES`. */
export type Limit = LimitKind | "stack" | "trace" | "work";

export interface Limits {
  steps: number;
  /** In the units of `engine/meter.ts`. */
  work: number;
  milliseconds: number;
}

/** A request may lower the limits but never raise them. */
export function limitsOf(wanted: Partial<Limits> = {}): Limits {
  const { work = Infinity } = wanted;
  const milliseconds = work < Infinity ? BACKSTOP_MILLISECONDS : MILLISECONDS;
  return {
    work,
    steps: Math.min(wanted.steps ?? STEPS, STEPS),
    milliseconds: Math.min(wanted.milliseconds ?? milliseconds, milliseconds),
  };
}

export function describeLimit(
  limit: Limit,
  { steps, milliseconds }: Limits,
): Pick<Problem, "kind" | "message" | "canRunUntraced"> {
  const endlessLoop =
    "If it should have finished, look for a loop whose condition never becomes false.";
  const busyLine = "Look for a loop that never ends, or a line with far too much to do.";
  const baseCase =
    "Check that the recursion has a base case, and that every call moves towards it.";
  switch (limit) {
    case "steps": {
      const message = `The program was still going after ${steps.toLocaleString("en")} steps, so it was stopped. ${endlessLoop}`;
      return { kind: "steps", message, canRunUntraced: true };
    }
    case "work":
      return {
        kind: "steps",
        message: `The program did far more work than this should take, so it was stopped. ${busyLine}`,
      };
    case "trace": {
      const message = `Recording this run would take more than ${TRACE_BYTES / 1e6} MB, so it was stopped. Look for arrays that are very large, or that keep being made.`;
      return { kind: "memory", message, canRunUntraced: true };
    }
    case "time": {
      const seconds = `${milliseconds / 1000} ${milliseconds === 1000 ? "second" : "seconds"}`;
      return {
        kind: "time",
        message: `The program was still running after ${seconds}, so it was stopped. ${busyLine}`,
      };
    }
    case "memory":
      return {
        kind: "memory",
        message: `The program needed more than ${MEMORY_BYTES / 2 ** 20} MB of memory, so it was stopped. Look for an array or a string that never stops growing.`,
      };
    case "depth":
      return {
        kind: "depth",
        message: `Calls were nested more than ${DEPTH} deep, so the program was stopped. ${baseCase}`,
      };
    case "stack":
      return {
        kind: "depth",
        message: `Calls were nested too deeply, so the program was stopped. ${baseCase}`,
      };
    case "output":
      return {
        kind: "output",
        message: `The program printed more than ${OUTPUT_BYTES / 1e6} MB, so it was stopped. Look for a loop that prints and never ends.`,
      };
  }
}

/** V8 and Safari throw a RangeError, Firefox an InternalError. */
export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /call stack|too much recursion|enough stack/i.test(error.message)
  );
}
