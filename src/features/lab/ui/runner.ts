import { OutOfTime, type Runner } from "../rules/trial.ts";

const OUT_OF_TIME =
  "This could not be checked, because a run took too long on this device. That is no verdict on the sort. Close other tabs and try again.";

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
  const run: Runner = async (request) => {
    const { startRun } = await import("../../../machine/browser.ts");
    signal.throwIfAborted();
    const running = startRun(request);
    const stop = (): void => running.stop();
    signal.addEventListener("abort", stop);
    const outcome = await running.done.finally(() => signal.removeEventListener("abort", stop));
    signal.throwIfAborted();
    return { trace: running.trace, outcome };
  };
  work(run).catch((error: unknown) => {
    if (signal.aborted) return;
    if (error instanceof OutOfTime) return onError(OUT_OF_TIME);
    const cause = error instanceof Error ? error.message : String(error);
    onError(`The lab could not run the code. Check your connection, then reload. (${cause})`);
  });
  return () => controller.abort();
}
