import { holds, sortingOf } from "../../../trace/insight/settled.ts";
import { subjectOf, valuesIn } from "../../../trace/insight/subject.ts";
import type { HeapObject, Place, State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";

export type Tone = "plain" | "compared" | "written" | "settled" | "error";

/** The identities of the elements that this step put to the test: of each other, or of anything. */
export function comparedIn(state: State, ofAnything = false): Set<number> {
  return new Set(
    state.events.flatMap((event) => {
      if (event.kind !== "compare") return [];
      const operands = ofAnything ? [event.left.identity, event.right.identity] : [];
      return event.elements ?? operands.filter(Boolean);
    }),
  );
}

/** The indexes of one array that this step read or wrote, inside it or not. */
export function touchedIn(state: State, kind: "read" | "write", array: number): number[] {
  const isHere = (place: Place): place is Place & { kind: "item" } =>
    place.kind === "item" && place.object === array;
  return state.events.flatMap((event) =>
    event.kind === kind && isHere(event.place) ? [event.place.index] : [],
  );
}

/**
 * What a run has settled in an array: the index at which a search found its target, or "all" if it
 * holds the outcome of a sort. A sort that loses a value or stops short gets neither.
 */
export function settledIn(
  trace: Trace,
  state: State,
  array: HeapObject,
): number | "all" | undefined {
  const isOver = state.step === trace.steps && trace.outcome?.status === "finished";
  if (trace.target) {
    const index = isOver && state.result?.value;
    const isFound =
      typeof index === "number" && array.items(index, index + 1)[0]?.value === trace.target.value;
    return isFound ? index : undefined;
  }
  const subject = subjectOf(trace);
  if (!subject) return undefined;
  // A program's own array is sorted from the step that settles it, whatever the program does next.
  const isEarly = trace.input === undefined && array.id === subject.array;
  const sorting = state.step > 0 && (isOver || isEarly) ? sortingOf(trace) : undefined;
  if (!sorting || state.step >= sorting.until) return undefined;
  const { settledAt, goal } = sorting;
  const isOutcome = sorting.isMoved || array.id !== subject.array;
  const isDone =
    (isOver && isOutcome) ||
    (settledAt.length > 0 && settledAt.every((step) => step <= state.step));
  return isDone && holds(valuesIn(subject, state, array.id), goal) ? "all" : undefined;
}
