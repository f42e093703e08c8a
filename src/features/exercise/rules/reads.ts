import type { Trace } from "../../../trace/trace.ts";
import { range } from "./values.ts";

/** The indexes of the input that a run read, each once. A library function that compares reads them all. */
export function recordedReads(trace: Trace): number[] {
  const indexes = new Set<number>();
  for (const step of range(1, trace.steps + 1)) {
    const state = trace.at(step);
    for (const event of state.events) {
      if (
        event.kind === "read" &&
        event.place.kind === "item" &&
        event.place.object === trace.input
      ) {
        indexes.add(event.place.index);
      } else if (
        event.kind === "builtin" &&
        event.object === trace.input &&
        !/^(size|empty|length)$/.test(event.name)
      ) {
        for (const index of range(0, state.object(event.object).length)) indexes.add(index);
      }
    }
  }
  return [...indexes];
}
