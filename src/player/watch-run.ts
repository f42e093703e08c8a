/** The machine, for a page that draws a run as it grows and must keep answering meanwhile. */
import { startRun, type Run } from "../machine/browser.ts";
import type { RunRequest } from "../machine/request.ts";
import { ledgerOf } from "../trace/ledger.ts";
import type { Trace } from "../trace/trace.ts";
import { analysisOf } from "./views/arrays/analysis.ts";

export { startRun, warmUp } from "../machine/browser.ts";

/**
 * Chunks come far faster than anyone can read. Most runs end before the first redraw is due, and so
 * are drawn once, whole, and not while the sandbox and its compilers have every processor.
 */
const REDRAW_MILLISECONDS = 400;
/** A shorter run is quickly analysed by whichever view draws it. */
const LEAST_STEPS = 1000;

const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Works out what views cache about a whole run, in tasks apart from the one that draws it. */
async function analyse(trace: Trace): Promise<void> {
  if (trace.steps < LEAST_STEPS) return;
  for (const analysis of [analysisOf, ledgerOf]) {
    await nextTask();
    analysis(trace);
  }
  await nextTask();
}

/** `onTrace` is called now and then as the trace grows, and last just before `done` settles. */
export function watchRun(request: RunRequest, onTrace: (trace: Trace) => void): Run {
  let isDue = false;
  const run = startRun(request, () => {
    if (isDue) return;
    isDue = true;
    setTimeout(async () => {
      if (!trace.outcome) await analyse(trace);
      if (!trace.outcome) onTrace(trace);
      isDue = false;
    }, REDRAW_MILLISECONDS);
  });
  const { trace } = run;
  const done = run.done.then(async (outcome) => {
    await analyse(trace);
    onTrace(trace);
    return outcome;
  });
  return { ...run, done };
}
