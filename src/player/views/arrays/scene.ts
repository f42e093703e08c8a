/**
 * What the array pictures show of a state, before anything has a size.
 *
 * A program copies values, but a reader thinks of them as moving. So of all the copies of an
 * element only the newest is solid, under a key that follows it about; the others are ghosts.
 */
import { withoutColours } from "../../../trace/colours.ts";
import { formatPrimitive, formatValue } from "../../../trace/format.ts";
import { pivotNameIn } from "../../../trace/insight/pivot.ts";
import { isLedByComparisons } from "../../../trace/insight/scan.ts";
import { sortingOf } from "../../../trace/insight/settled.ts";
import { subjectOf } from "../../../trace/insight/subject.ts";
import type { Slot, State, Value, Variable } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, isEmptySlot, isInside, objectOf, scalarIn } from "../../../trace/values.ts";
import { outsideItem, placeKey, type Item, type Row } from "./items.ts";
import { letterRows } from "./letters.ts";
import { findMarkers } from "./markers.ts";
import { findArrays, MAX_ROWS, type NamedArray, type Reach } from "./rows.ts";
import { comparedIn, settledIn, touchedIn, type Tone } from "./tones.ts";

export interface Scene {
  rows: Row[];
  /** The number of arrays for which there is no room. */
  hidden: number;
  /** What is settled is in order from the largest down. */
  isDescending?: boolean;
  target?: { value: Value; label: string; isCompared: boolean };
}

export function sceneOf(trace: Trace, state: State, reach: Reach = "all"): Scene {
  const words = letterRows(trace, state).slice(0, MAX_ROWS - 1);
  const { shown, hidden } = findArrays(trace, state, reach, MAX_ROWS - words.length);
  const slots = shown.map(({ array, columns }) => array.items(0, columns));
  const variables = holders(trace, state);
  const newest = newestOf([...slots, variables]);
  const compared = comparedIn(state, trace.input === undefined && subjectOf(trace)?.isSearched);
  const rows = shown.map((named, row) => rowOf(trace, state, named, slots[row], newest, compared));
  const held = variables.filter((variable) => newest.get(variable.identity) === variable);
  lift(trace, state, held, rows, compared);
  const target = trace.target && {
    value: trace.target.value,
    label: formatValue(state, trace.target.value, 24),
    isCompared: compared.has(trace.target.identity),
  };
  const isDescending = state.step > 0 && sortingOf(trace)?.isDescending;
  // Strings are mostly arguments, and so come before the arrays that are made from them.
  const isLed = rows.length > 0 && rows[0].id === subjectOf(trace)?.source;
  return { rows: isLed ? [...rows, ...words] : [...words, ...rows], hidden, isDescending, target };
}

/** The copy of each element that was stored last, by identity. */
export function newestOf(lists: Slot[][]): Map<number, Slot> {
  const newest = new Map<number, Slot>();
  for (const list of lists) {
    for (const slot of list) {
      if (slot.identity === 0) continue;
      const rival = newest.get(slot.identity);
      if (!rival || slot.order > rival.order) newest.set(slot.identity, slot);
    }
  }
  return newest;
}

function holders(trace: Trace, state: State): Variable[] {
  // A loop that prints what has been sorted moves nothing.
  const subject = trace.input === undefined ? subjectOf(trace) : undefined;
  const isThere = subject && state.step >= subject.since;
  if (isThere && settledIn(trace, state, state.object(subject.array)) === "all") return [];
  // A pivot, or the bound of a sort that only counts, is a copy to consult. The element stays put.
  const isBound = ({ changedAt: step }: Variable): boolean =>
    !isLedByComparisons(trace) &&
    step > 0 &&
    trace.countsAt(step).comparisons > trace.countsAt(step - 1).comparisons;
  return state.stack.flatMap(({ id, variables }) =>
    variables.filter(
      (variable) =>
        variable.identity !== 0 &&
        variable.identity !== trace.target?.identity &&
        !hasItems(objectOf(state, variable.value)) &&
        variable.name !== pivotNameIn(trace, id) &&
        !isBound(variable),
    ),
  );
}

/** All of a row but its items. */
export function bareRow(state: State, { array, ...named }: NamedArray, isSorted: boolean): Row {
  const { id, length, life } = array;
  const isFreed = (life.freedAt ?? Infinity) <= state.step;
  const markers = findMarkers(state, named.columns, ({ indexes }) =>
    indexes.some((index) => index.array === id && index.depth === 0),
  );
  return { ...named, id, length, isFreed, isSorted, items: [], markers };
}

function rowOf(
  trace: Trace,
  state: State,
  named: NamedArray,
  slots: Slot[],
  newest: Map<number, Slot>,
  compared: Set<number>,
): Row {
  const { array } = named;
  const written = new Set(touchedIn(state, "write", array.id));
  const read = touchedIn(state, "read", array.id);
  const settled = settledIn(trace, state, array);
  const row = bareRow(state, named, settled === "all" && slots.length > 0);
  const sorted = row.isSorted ? (subjectOf(trace)?.elements.size ?? 0) : 0;
  const items = slots.map((slot, column): Item => {
    const isStale = slot.identity !== 0 && newest.get(slot.identity) !== slot;
    const isCompared = compared.has(slot.identity) && (!isStale || read.includes(column));
    let tone: Tone = written.has(column) ? "written" : isCompared ? "compared" : "plain";
    if (column < sorted || settled === column) tone = "settled";
    const form = isEmptySlot(slot.value) ? "empty" : isStale || row.isFreed ? "ghost" : "solid";
    const { identity, value } = slot;
    const key = identity !== 0 && !isStale ? identity : placeKey(array.id, column);
    const label = labelOf(trace, state, value);
    // `part` is filled in later, and items of one shape are quicker to read.
    return { key, identity, value, label, column, form, tone, part: undefined };
  });
  const isResized = state.events.some(({ kind }) => kind === "builtin");
  const missed = [...read, ...written].find((index) => !isResized && !isInside(array, index));
  if (missed !== undefined && !Number.isNaN(missed)) {
    items.push(outsideItem(array.id, missed, slots.length));
  }
  return { ...row, items };
}

/**
 * A held element hovers over the gap that it left. Once that is filled it moves on to the gap left
 * by whatever filled it, which is where it will come down.
 */
function lift(
  trace: Trace,
  state: State,
  held: Variable[],
  rows: Row[],
  compared: Set<number>,
): void {
  if (rows.length === 0 || held.length === 0) return;
  const gaps = rows.flatMap((row) =>
    row.items
      .filter(({ form }) => form === "ghost")
      .map(({ identity, column }) => ({ row, identity, column })),
  );
  const ownGap = (variable: Variable): number =>
    gaps.findLastIndex(({ identity }) => identity === variable.identity);
  const queue = held.toSorted((a, b) => Number(ownGap(b) >= 0) - Number(ownGap(a) >= 0));
  let spare = [{ row: rows[0], column: rows[0].columns }];
  for (const variable of queue) {
    const [gap = spare[0]] = gaps.splice(Math.max(0, ownGap(variable)), 1);
    if (!gap) return;
    if (gap === spare[0]) spare = [];
    const isFresh = variable.changedAt === state.step;
    gap.row.items.push({
      key: variable.identity,
      identity: variable.identity,
      value: variable.value,
      label: labelOf(trace, state, variable.value),
      column: gap.column,
      form: "held",
      tone: compared.has(variable.identity) ? "compared" : isFresh ? "written" : "plain",
      holder: variable.name,
    });
  }
}

function labelOf(trace: Trace, state: State, value: Value): string {
  // What a stray read gave is drawn as the read was. Spelt out, it would widen every column.
  if (value === undefined && trace.outcome?.warnings?.some(({ step }) => step)) return "?";
  if (typeof value === "number") return formatPrimitive(value);
  if (isEmptySlot(value)) return "";
  const letter = /^'([-*#_+.\p{L}])'$/u.exec(scalarIn(value)?.text ?? "");
  if (letter) return letter[1];
  // One coloured letter would need a box twenty wide. A string of codes alone is shown as it is.
  const shown = (typeof value === "string" && withoutColours(value)) || value;
  // Quotation marks are needed only where a string could be taken for something else.
  const isWord = typeof shown === "string" && /^(\p{L}[\p{L}'-]{0,20}|[-*#_+.])$/u.test(shown);
  return isWord ? shown : formatValue(state, shown, 24);
}
