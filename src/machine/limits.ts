import type { LimitKind, Problem } from "../trace/outcome.ts";

export const STEPS = 1_000_000;
export const TRACE_BYTES = 100_000_000;
const MILLISECONDS = 10_000;
/** For a run whose work is limited. Only a machine that has all but stalled meets it. */
const BACKSTOP_MILLISECONDS = 60_000;
export const MEMORY_BYTES = 256 * 2 ** 20;
export const DEPTH = 10_000;
/** So deep that a runaway recursion is the likeliest cause of meeting any limit. */
const SUSPECT_DEPTH = 600;
export const OUTPUT_BYTES = 1_000_000;
/** In the arrays that a run hands back. */
export const EMPTY_SLOTS = 1_000_000;
export const SOURCE_BYTES = 200_000;

/** `stack` is a stack giving out before `DEPTH`, as on data that is nested thousands deep; `trace` is `TRACE_BYTES`. */
export type Limit = LimitKind | "stack" | "trace" | "work" | "slots";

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

type Description = Pick<Problem, "kind" | "message" | "canRunUntraced">;

const BASE_CASE = "Check that the recursion has a base case, and that every call moves towards it.";

const USED_UP: Partial<Record<Limit, string>> = {
  steps: "steps",
  work: "steps",
  time: "time",
  memory: "memory",
  trace: "room for its recording",
  output: "room for its output",
};

/** `depth` is how many calls were open. An endless recursion often uses up something else first. */
export function describeLimit(limit: Limit, limits: Limits, depth = 0): Description {
  const description = describeAlone(limit, limits);
  // Where work is counted, running out of time says nothing about the program.
  const isBackstop = limit === "time" && limits.work < Infinity;
  if (depth <= SUSPECT_DEPTH || !USED_UP[limit] || isBackstop) return description;
  const message = `Calls were nested more than ${SUSPECT_DEPTH} deep when the program ran out of ${USED_UP[limit]}, so it was stopped. ${BASE_CASE}`;
  return { ...description, kind: "depth", message };
}

function describeAlone(limit: Limit, { steps, milliseconds }: Limits): Description {
  const endlessLoop =
    "If it should have finished, look for a loop whose condition never becomes false.";
  const busyLine = "Look for a loop that never ends, or a line with far too much to do.";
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
    case "slots":
      return {
        kind: "memory",
        message: `The result has more than ${EMPTY_SLOTS.toLocaleString("en")} empty slots. Look for an array that is given a huge length, or a huge index.`,
      };
    case "depth":
      return {
        kind: "depth",
        message: `Calls were nested more than ${DEPTH.toLocaleString("en")} deep, so the program was stopped. ${BASE_CASE}`,
      };
    case "stack":
      return {
        kind: "depth",
        message: `Calls or data were nested too deeply, so the program was stopped. ${BASE_CASE}`,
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
