import { subjectOf } from "../../../trace/insight/subject.ts";
import type { Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Row } from "./items.ts";
import { findArrays, type Reach } from "./rows.ts";
import { sceneOf } from "./scene.ts";

/** The most that one row of the picture needs at any time, so that it can keep its place. */
export interface Lane {
  columns: number;
  /** The length of the longest label. */
  letters: number;
  markerLevels: number;
  holds: boolean;
  /** It has room above it for brackets. */
  hasBand?: boolean;
  /** Some of its values are elements of the first row. */
  sharesElements: boolean;
  low: number;
  high: number;
}

export interface Analysis {
  lanes: Lane[];
  /** The first row's strings, in order: a string's bar is as high as its rank. */
  words: string[];
  /** A letter for each element that has an equal, by identity, in their first order. */
  tags: Map<number, string>;
  /** What the program calls the input, for the steps at which no variable has it. */
  inputName?: string;
}

const OPENING_STEPS = 60;
const SPREAD_STEPS = 60;
/** A run with more of either is looked at less often, or the page would stall. */
const CHEAP_ITEMS = 50;
const CHEAP_STEPS = 1000;
type Known = WeakMap<Trace, { isFinal: boolean; analysis: Analysis }>;
const analyses: Record<Reach, Known> = { all: new WeakMap(), innermost: new WeakMap() };

/** Looks through a sample of the run: once when it begins, and again when it has ended. */
export function analysisOf(trace: Trace, reach: Reach = "all"): Analysis {
  const isFinal = trace.outcome !== undefined;
  const known = analyses[reach].get(trace);
  if (known?.isFinal === isFinal) return known.analysis;
  const analysis: Analysis = { lanes: [], words: [], tags: new Map() };
  const subject = subjectOf(trace);
  const words = new Set<string>();
  let firstValues = subject?.elements;
  const { shown } = findArrays(trace, trace.at(trace.steps));
  const items = shown.reduce((sum, { columns }) => sum + columns, 0);
  const stride = Math.max(Math.ceil(items / CHEAP_ITEMS), trace.steps > CHEAP_STEPS ? 3 : 1);
  // While the run goes on it has a processor to itself, and the page may have to share the other.
  for (const step of sampleSteps(trace.steps, isFinal ? stride : stride ** 2)) {
    const { rows } = sceneOf(trace, trace.at(step), reach);
    if (rows.length === 0) continue;
    if (!firstValues?.size) firstValues = valuesByIdentity(rows[0]);
    if (rows[0].name !== "input") analysis.inputName ??= rows[0].name;
    for (const { value } of rows[0].items) if (typeof value === "string") words.add(value);
    for (const [index, row] of rows.entries()) {
      analysis.lanes[index] = widen(analysis.lanes[index], row);
      if (row.id === subject?.array && reach === "all") analysis.lanes[index].hasBand = true;
      for (const { identity } of row.items) {
        if (firstValues.has(identity)) analysis.lanes[index].sharesElements = true;
      }
    }
  }
  analysis.words = [...words].sort();
  // In a table of zeros that nothing compares, letters would only be clutter.
  const isCompared = trace.input !== undefined || trace.countsAt(trace.steps).comparisons > 0;
  if (firstValues && isCompared) {
    analysis.tags = tagEquals(firstValues);
  }
  analyses[reach].set(trace, { isFinal, analysis });
  return analysis;
}

export function sampleSteps(last: number, stride = 1): number[] {
  const steps = new Set<number>();
  for (let step = 0; step <= Math.min(last, OPENING_STEPS); step += stride ** 2) steps.add(step);
  // A long run is dear to seek through, and soon shows all the kinds of row that it has.
  const parts = Math.min(Math.ceil(SPREAD_STEPS / stride), last > 20_000 ? 8 : Infinity);
  for (let part = 1; part <= parts; part++) steps.add(Math.round((last * part) / parts));
  return [...steps];
}

/** A lane that has room for `row` as well. */
export function widen(lane: Lane | undefined, row: Row): Lane {
  let { letters = 1, low = 0, high = 0 } = lane ?? {};
  for (const { label, value } of row.items) {
    letters = Math.max(letters, label.length);
    if (!Number.isFinite(value)) continue;
    low = Math.min(low, Number(value));
    high = Math.max(high, Number(value));
  }
  const { columns } = row;
  // Over many columns, markers that are only near each other have to stack as well.
  const reach = columns > 16 ? Infinity : 0.9;
  const mostLevels = columns > 16 ? 5 : 6;
  const batches = row.markers.map(
    ({ column }) => row.markers.filter((other) => Math.abs(other.column - column) < reach).length,
  );
  return {
    columns: Math.max(lane?.columns ?? 0, columns),
    letters,
    markerLevels: Math.min(mostLevels, Math.max(lane?.markerLevels ?? 0, ...batches)),
    hasBand: lane?.hasBand,
    holds: Boolean(lane?.holds) || row.items.some(({ form }) => form === "held"),
    sharesElements: Boolean(lane?.sharesElements),
    low,
    high,
  };
}

function valuesByIdentity({ items }: Row): Map<number, Value> {
  return new Map(items.flatMap(({ identity, value }) => (identity ? [[identity, value]] : [])));
}

function tagEquals(values: Map<number, Value>): Map<number, string> {
  const groups = new Map<Value, number[]>();
  for (const [identity, value] of values) {
    if (typeof value !== "number" && typeof value !== "string") continue;
    groups.set(value, [...(groups.get(value) ?? []), identity]);
  }
  const tags = new Map<number, string>();
  for (const group of groups.values()) {
    if (group.length < 2 || group.length > 26) continue;
    group.forEach((identity, index) => tags.set(identity, String.fromCharCode(97 + index)));
  }
  return tags;
}
