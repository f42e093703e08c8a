/** How much of an array is worth drawing. */
import { perTrace } from "../../../trace/insight/scan.ts";
import { subjectOf } from "../../../trace/insight/subject.ts";
import type { HeapObject } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";

/** Enough for the largest input. A longer array is cut short, and its caption says so. */
export const MAX_COLUMNS = 500;
/** Of an array that runs away: how many places past its proper end show that it does. */
const OVERRUN = 2;

const hasRunAway = (length: number, proper: number): boolean => length > Math.max(32, 3 * proper);

/** The array that the run's first stray index missed, if that set it growing, and its length before. */
const runawayOf = perTrace((trace) => {
  const step = trace.outcome?.warnings?.find((warning) => warning.step)?.step;
  if (!step) return undefined;
  const [before, last] = [trace.at(step - 1), trace.at(trace.steps)];
  for (const event of trace.at(step).events) {
    if (!("place" in event) || event.place.kind !== "item") continue;
    const { id, length } = before.object(event.place.object);
    const isCause = event.kind === "write" || trace.outcome?.status === "limit";
    if (isCause && event.place.index >= length && hasRunAway(last.object(id).length, length)) {
      return { id, length };
    }
  }
  return undefined;
});

/** A loop that runs off an array's end may add to it for ever, and leave no room for what was there. */
export function columnsOf(trace: Trace, { id, length }: HeapObject): number {
  const runaway = runawayOf(trace);
  if (runaway?.id === id) return Math.min(length, runaway.length + OVERRUN, MAX_COLUMNS);
  const subject = trace.outcome?.status === "finished" ? undefined : subjectOf(trace);
  const proper = subject?.array === id ? subject.elements.size : length;
  return Math.min(hasRunAway(length, proper) ? proper + OVERRUN : length, MAX_COLUMNS);
}
