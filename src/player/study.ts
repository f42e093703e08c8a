import { ledgerOf } from "../trace/ledger.ts";
import type { Trace } from "../trace/trace.ts";
import { analysisOf } from "./views/arrays/analysis.ts";

const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Works out what views remember of a whole run, in tasks apart from the one that draws it. */
export async function study(trace: Trace): Promise<void> {
  for (const lookThrough of [analysisOf, ledgerOf]) {
    await nextTask();
    lookThrough(trace);
  }
  await nextTask();
}
