import type { Pool } from "../../../machine/pool.ts";
import type { RunRequest } from "../../../machine/request.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import type { Trace } from "../../../trace/trace.ts";

/** The name of a student's file in messages and traces. */
export const ANSWER_FILE = "main.ts";

/** What the checker needs of an exercise, besides its checks. None of it gives the answer away. */
export interface ExerciseData {
  id: string;
  /** Helper files that an answer may import. */
  modules: Record<string, string>;
  /** Text files that an answer may read. */
  files: Record<string, string>;
  /** The explanation of each known mistake, by its name. */
  mistakes: Record<string, string>;
}

export interface Ran {
  trace: Trace;
  outcome: Outcome;
}

/** Runs a request in a fresh sandbox: in a worker, or in this thread. */
export type Runner = (request: RunRequest) => Promise<Ran>;

/** Runs each request in one of a pool's workers, until `signal` stops them. */
export function runnerOf(startRun: Pool["startRun"], signal?: AbortSignal): Runner {
  return async (request) => {
    signal?.throwIfAborted();
    const { trace, done, stop } = startRun(request);
    signal?.addEventListener("abort", stop);
    return { trace, outcome: await done.finally(() => signal?.removeEventListener("abort", stop)) };
  };
}
