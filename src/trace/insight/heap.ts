import type { State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { findNumber } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { sortingOf } from "./settled.ts";
import { subjectOf } from "./subject.ts";

export interface Heap {
  /** How many values at the front of the input belong to the heap. */
  size: number;
  /** The children that outrank their parents. */
  misplaced: number[];
}

/** As many as a picture has columns. */
const MOST_VALUES = 500;

export const parentOf = (index: number): number => Math.floor((index - 1) / 2);

export function heapAt(trace: Trace, state: State, options: PictureOptions = {}): Heap {
  const subject = subjectOf(trace);
  const slots = subject ? state.object(subject.array).items(0, MOST_VALUES) : [];
  const limit = findNumber(state, [options.heapSize, "size", "heapSize", "end", "n"]);
  // A loop counts the size down first, and only then swaps the root into the place given up.
  const lingers = limit && !limit.isParameter && slots[limit.value]?.changedAt < limit.changedAt;
  // Whatever its variables are called, the values that a sort has settled at the end have left it.
  const settledAt = (state.step > 0 && sortingOf(trace)?.settledAt) || [];
  const unsettled =
    slots.findLastIndex((_, index) => index === 0 || !(settledAt[index] <= state.step)) + 1;
  const size = Math.min(unsettled, limit ? limit.value + Number(lingers) : Infinity);
  const sign = raisesLarger(trace) ? 1 : -1;
  const rank = (index: number): number | string => slots[index].value as number | string;
  const misplaced = [...slots.keys()].filter((index) => {
    if (index === 0 || index >= size) return false;
    const [child, parent] = [rank(index), rank(parentOf(index))];
    return sign > 0 ? child > parent : child < parent;
  });
  return { size, misplaced };
}

/** Whether it is a max-heap, going by the run's first move between a parent and its child. */
function raisesLarger(trace: Trace): boolean {
  const step = trace.find(subjectOf(trace)?.since ?? 0, 1, "write");
  for (const event of step === undefined ? [] : trace.at(step).events) {
    if (event.kind !== "write" || event.place.kind !== "item") continue;
    if (event.from?.kind !== "item") continue;
    const [to, from] = [event.place.index, event.from.index];
    const grows = (event.value as number) > (event.previous as number);
    if (to === parentOf(from)) return grows || isRootLeaving(to, from);
    if (from === parentOf(to)) return !grows || isRootLeaving(to, from);
  }
  return true;

  /** In a heap of two or three, the swap that takes the root away looks like a sift. */
  function isRootLeaving(...indexes: number[]): boolean {
    const length = subjectOf(trace)?.elements.size ?? 0;
    return indexes.includes(0) && indexes.includes(length - 1);
  }
}
