/** How much of an array is worth drawing. */
import { ordinalOf, perTrace } from "../../../trace/insight/scan.ts";
import { subjectOf } from "../../../trace/insight/subject.ts";
import type { HeapObject, Slot } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { isEmptySlot } from "../../../trace/values.ts";

/** Enough for the largest input. A longer array is cut short, and its caption says so. */
export const MAX_COLUMNS = 500;
/** Of an array that runs away: how many places past its proper end show that it does. */
const OVERRUN = 2;

/** A longer array may be drawn without its unused end, but with at least the fewest places. */
const ROOMY = 16;
const FEWEST = 6;

const hasRunAway = (length: number, proper: number): boolean => length > Math.max(32, 3 * proper);

/** The array that the run's first stray index missed, if that set it growing, and its length before. */
const runawayOf = perTrace((trace) => {
  const step = trace.outcome?.warnings?.find((warning) => warning.step)?.step;
  if (!step) return undefined;
  const [before, last] = [trace.at(step - 1), trace.at(trace.steps)];
  for (const event of trace.at(step).events) {
    if (!("place" in event) || event.place.kind !== "item") continue;
    const { id, length } = before.object(event.place.object);
    const isCause = event.kind === "write" || trace.outcome?.status !== "finished";
    if (isCause && event.place.index >= length && hasRunAway(last.object(id).length, length)) {
      return { id, length };
    }
  }
  return undefined;
});

const lengthsUsed = perTrace(() => new Map<number, number>());

/** An array of a fixed size is often far larger than need be. One spare place shows that there are more. */
function lengthUsed(trace: Trace, { id, length, layout }: HeapObject): number {
  const known = lengthsUsed(trace);
  if (!known || !layout || layout.capacity !== undefined || length <= ROOMY) return length;
  if (!known.has(id)) {
    const array = trace.at(trace.steps).object(id);
    const isUsed = ({ value, changedAt }: Slot): boolean =>
      !isEmptySlot(value) && (ordinalOf(value) !== 0 || changedAt > array.life.bornAt);
    const used = array.items(0, MAX_COLUMNS).findLastIndex(isUsed) + 1;
    known.set(id, 2 * used <= Math.min(length, MAX_COLUMNS) ? Math.max(used + 1, FEWEST) : length);
  }
  return known.get(id) ?? length;
}

/** A loop that runs off an array's end may add to it for ever, and leave no room for what was there. */
export function columnsOf(trace: Trace, array: HeapObject): number {
  const { id } = array;
  const length = Math.min(array.length, lengthUsed(trace, array));
  const runaway = runawayOf(trace);
  if (runaway?.id === id) return Math.min(length, runaway.length + OVERRUN, MAX_COLUMNS);
  const subject = trace.outcome?.status === "finished" ? undefined : subjectOf(trace);
  const proper = subject?.array === id ? subject.elements.size : length;
  return Math.min(hasRunAway(length, proper) ? proper + OVERRUN : length, MAX_COLUMNS);
}
