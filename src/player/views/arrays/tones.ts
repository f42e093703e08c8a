import type { Place, Slot, State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";

export type Tone = "plain" | "compared" | "written" | "settled" | "error";

/** The identities of the elements that this step put to the test. */
export function comparedIn(state: State): Set<number> {
  return new Set(
    state.events.flatMap((event) => (event.kind === "compare" ? (event.elements ?? []) : [])),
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
 * What a finished run has settled in a row: the index at which a search found its target, or "all"
 * if the row holds the whole input in order. A sort that loses a value or stops short gets neither.
 */
export function settledIn(trace: Trace, state: State, slots: Slot[]): number | "all" | undefined {
  if (trace.input === undefined || state.step !== trace.steps) return undefined;
  if (trace.outcome?.status !== "finished") return undefined;
  if (trace.target) {
    const index = state.result?.value;
    const isFound = typeof index === "number" && slots[index]?.value === trace.target.value;
    return isFound ? index : undefined;
  }
  const result = state.result?.value;
  if (result !== undefined && typeof result !== "object") return undefined;
  const values = slots.map(({ value }) => value);
  const input = trace.at(0).object(trace.input).items();
  if (values.length !== input.length) return undefined;
  const ordered = input.map(({ value }) => value).filter(isOrdinal);
  if (ordered.length !== input.length) return undefined;
  ordered.sort((a, b) => (a < b ? -1 : Number(a > b)));
  const matches = (): boolean => ordered.every((value, index) => value === values[index]);
  if (matches()) return "all";
  ordered.reverse();
  return state.counts.writes > 0 && matches() ? "all" : undefined;
}

function isOrdinal(value: unknown): value is number | string {
  return typeof value === "number" || typeof value === "string";
}
