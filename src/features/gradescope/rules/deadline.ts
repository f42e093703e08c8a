import type { Runner } from "../../../machine/runner.ts";
import { Interrupted } from "../../exercise/index.ts";

/** Gradescope gives 0 and no feedback after ten minutes, and a run that has begun may take one. */
export const MARKING_MILLISECONDS = 8 * 60_000;

/** After `signal`, what is left goes unchecked, and the points earned so far are kept. */
export const until =
  (signal: AbortSignal, runner: Runner): Runner =>
  async (request) => {
    if (signal.aborted) throw new Interrupted("The autograder ran out of time.");
    return runner(request);
  };
