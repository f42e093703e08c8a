import type { Outcome } from "../trace/outcome.ts";
import type { Trace } from "../trace/trace.ts";
import type { Pool } from "./pool.ts";
import type { RunRequest } from "./request.ts";

export interface FinishedRun {
  trace: Trace;
  outcome: Outcome;
}

/**
 * Runs a request to its end in a fresh sandbox: in a worker, or in this thread. It rejects if the
 * machine fails, or once it has been told to stop.
 */
export type Runner = (request: RunRequest) => Promise<FinishedRun>;

/** Runs each request in one of a pool's workers, until `signal` stops them. */
export function runnerOf(startRun: Pool["startRun"], signal?: AbortSignal): Runner {
  return async (request) => {
    signal?.throwIfAborted();
    const { trace, done, stop } = startRun(request);
    signal?.addEventListener("abort", stop);
    const outcome = await done.finally(() => signal?.removeEventListener("abort", stop));
    signal?.throwIfAborted();
    return { trace, outcome };
  };
}
