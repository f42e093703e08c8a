import { framesOf } from "../../../trace/insight/lookup.ts";
import type { State, Variable } from "../../../trace/state.ts";

export interface Marker {
  name: string;
  /** The name, with the value too where the position alone would not tell it. */
  label: string;
  /** From -1 to the array's length, so that it can sit just off either end. */
  column: number;
  /** It belongs to the caller of the running function. */
  isOuter: boolean;
}

/** An index can be worked out from these, as in interpolation search, but they are no places. */
const NOT_A_PLACE = /^(target|share|fraction|ratio)$/;

/**
 * The variables that index a row with `end` columns. A helper such as `swap` leaves its caller's markers in view,
 * but a recursive call hides those of the calls that wait for it.
 */
export function findMarkers(
  state: State,
  end: number,
  isIndex: (variable: Variable) => boolean,
): Marker[] {
  const [inner, caller] = framesOf(state);
  const frames = caller && caller.name !== inner.name ? [inner, caller] : [inner];
  const markers = new Map<string, Marker>();
  for (const frame of frames) {
    for (const variable of [...frame.variables, ...frame.captured]) {
      const { name, value } = variable;
      if (typeof value !== "number" || Number.isNaN(value) || markers.has(name)) continue;
      if (!isIndex(variable) || NOT_A_PLACE.test(name)) continue;
      const column = Math.max(-1, Math.min(end, value));
      const isExact = column === value && Number.isInteger(value);
      const label = isExact ? name : `${name}=${Number(value.toFixed(2))}`;
      markers.set(name, { name, label, column, isOuter: frame !== inner });
    }
  }
  return [...markers.values()];
}

export interface Span {
  centre: number;
  width: number;
}

/** For each span, the first level at which it overlaps none of those before it. */
export function stackSpans(spans: Span[]): number[] {
  const levels: number[] = [];
  for (const span of spans) {
    const taken = levels.filter(
      (_, other) =>
        Math.abs(spans[other].centre - span.centre) < (spans[other].width + span.width) / 2,
    );
    let level = 0;
    while (taken.includes(level)) level++;
    levels.push(level);
  }
  return levels;
}
