import { messageOf } from "../../../machine/remote.ts";
import { workerRunner } from "../../../player/runner.ts";
import type { Runner } from "../../../machine/runner.ts";
import { OutOfTime } from "../rules/trial.ts";

const OUT_OF_TIME =
  "This could not be checked, because a run took too long on this device. This does not mean that the sort is wrong. Close other tabs and try again.";

/**
 * Starts `work` on runs in the sandbox's worker, and returns a function that stops it.
 * Once stopped, no run of its resolves, so it reports nothing more.
 */
export function startWork(
  work: (run: Runner) => Promise<unknown>,
  onError: (message: string) => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  work(workerRunner(signal)).catch((error: unknown) => {
    if (signal.aborted) return;
    if (error instanceof OutOfTime) return onError(OUT_OF_TIME);
    onError(`The lab could not run the code. ${messageOf(error)}`);
  });
  return () => controller.abort();
}
