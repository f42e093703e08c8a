/** Finds the functions that are given a part of the subject as two indexes, and keep to it. */
import type { Trace } from "../trace.ts";
import {
  between,
  callsOf,
  isOnSubject,
  numberAt,
  numberGiven,
  variablesOf,
  type Call,
} from "./calls.ts";
import { subjectOf, subjectSlots } from "./subject.ts";

/** Two variables of a function, by their slots, that hold the ends of a range. */
export interface Bounds {
  low: number;
  high: number;
  /** `high` is one past the last index. */
  isHalfOpen: boolean;
  /** The range is the one that the call began with, whatever becomes of the variables. */
  isGiven: boolean;
  /** It narrows in search of a value, so what lies outside is ruled out. */
  isSearch?: boolean;
  /** The second half begins `offset` after the variable in this slot. */
  split?: { slot: number; offset: number };
}

const CALLS_EXAMINED = 40;

interface Sample {
  call: Call;
  /** By slot. */
  given: Map<number, number | undefined>;
  /** The indexes that it and its callees touched. */
  touched: Set<number>;
}

export function givenBounds(trace: Trace, routine: number): Bounds | undefined {
  const { byRoutine, touches, tests } = callsOf(trace);
  const slots = variablesOf(trace, routine).flatMap((each) => (each.isParameter ? each.slot : []));
  if (slots.length < 2) return undefined;
  const state = trace.at(trace.steps);
  const samples = (byRoutine.get(routine) ?? [])
    .slice(0, CALLS_EXAMINED)
    .filter(({ record }) => isOnSubject(trace, state, record))
    .map((call) => ({
      call,
      given: new Map(slots.map((slot) => [slot, numberGiven(trace, call.record, slot)])),
      touched: new Set(between(touches, call.record, call.end).map(({ index }) => index)),
    }));
  const isAtWork = ({ call }: Sample): boolean =>
    between(tests, call.record, call.end).length > 0 ||
    (call.end === Infinity && call.recursions.length > 0);
  if (!samples.some(isAtWork)) return undefined;
  const numeric = slots.filter((slot) =>
    samples.every(({ given }) => given.get(slot) !== undefined),
  );
  for (const low of numeric) {
    for (const high of numeric) {
      const bounds = low === high ? undefined : fitted(trace, samples, low, high);
      if (!bounds) continue;
      const split = splitByCalls(trace, samples, bounds) ?? splitByTests(trace, samples, bounds);
      return { ...bounds, split };
    }
  }
  return undefined;
}

const endsOf = ({ given }: Sample, { low, high }: Pick<Bounds, "low" | "high">): number[] =>
  [low, high].map((slot) => given.get(slot) ?? NaN);

function fitted(trace: Trace, samples: Sample[], low: number, high: number): Bounds | undefined {
  const spans = samples.map((sample) => {
    const [from, to] = endsOf(sample, { low, high });
    const [least, most] = [Math.min(...sample.touched), Math.max(...sample.touched)];
    return { ...sample, from, to, least, most };
  });
  const keepWithin = (slack: number): boolean =>
    spans.every(({ from, to, least, most }) => least >= from - slack && most <= to + slack);
  const length = subjectOf(trace)?.elements.size;
  const isHalfOpen =
    spans[0].to === length ||
    (spans[0].to !== Number(length) - 1 && spans.every(({ to, most }) => most < to));
  const bounds = { low, high, isHalfOpen, isGiven: true };

  // A call that divides its range is known by that alone, so that a slip by one loses no picture.
  const steps = spans.flatMap((outer) =>
    spans.filter(({ call }) => call.caller === outer.call).map((inner) => ({ outer, inner })),
  );
  // One that never gets back from its first half shows only that the upper end comes down.
  const isEndless =
    spans[0].from === 0 && spans[0].to >= Number(length) - 1 && spans[0].call.end === Infinity;
  const divides =
    steps.every(({ outer, inner }) => inner.from >= outer.from - 1 && inner.to <= outer.to + 1) &&
    (isEndless || steps.some(({ outer, inner }) => inner.from > outer.from)) &&
    steps.some(({ outer, inner }) => inner.to < outer.to);
  if (divides) return keepWithin(1) ? bounds : undefined;

  // A swap touches only its two indexes, and a sift in a heap leaves most of its range alone.
  const sizeOf = ({ from, to }: (typeof spans)[number]): number => to - from + Number(!isHalfOpen);
  const isCovered = (span: (typeof spans)[number]): boolean => span.touched.size >= sizeOf(span);
  const large = spans.filter((span) => sizeOf(span) > 2);
  const covers =
    large.some(isCovered) && large.every((span) => isCovered(span) || span.call.end === Infinity);
  return covers && keepWithin(0) ? bounds : undefined;
}

/** The variable at which a call divides its range between two others, before it tests anything. */
function splitByCalls(trace: Trace, samples: Sample[], bounds: Bounds): Bounds["split"] {
  const { tests } = callsOf(trace);
  const forks = samples.flatMap(({ call }) => {
    const [first, second] = call.recursions;
    return second ? [{ call, first, second }] : [];
  });
  if (forks.length === 0) return undefined;
  if (forks.some(({ call, first }) => between(tests, call.record, first.record).length > 0)) return;
  for (const { slot, isParameter } of variablesOf(trace, forks[0].call.routine)) {
    const offsets = forks.map(({ call, first, second }) => {
      const starts = [first, second].map(({ record }) => numberGiven(trace, record, bounds.low));
      return (
        Math.max(...starts.map(Number)) - Number(numberAt(trace, call.record, slot, first.record))
      );
    });
    const [offset] = offsets;
    const isSplit = (offset === 0 || offset === 1) && offsets.every((other) => other === offset);
    if (isSplit && !isParameter) return { slot, offset };
  }
  return undefined;
}

/** A third parameter, if each call begins by testing the first values on either side of it. */
function splitByTests(trace: Trace, samples: Sample[], bounds: Bounds): Bounds["split"] {
  const subject = subjectOf(trace);
  const starts = samples.slice(0, 4).flatMap((sample) => {
    const { record, end } = sample.call;
    const pair = between(callsOf(trace).tests, record, end)[0]?.event.elements;
    if (!pair || !subject) return [];
    const slots = subjectSlots(subject, trace.at(trace.store.stepOf(record)));
    const places = pair.map((one) => slots.findIndex(({ identity }) => identity === one));
    return [{ sample, first: Math.min(...places), second: Math.max(...places) }];
  });
  if (starts.some(({ sample, first }) => first !== endsOf(sample, bounds)[0])) return undefined;
  for (const slot of starts[0]?.sample.given.keys() ?? []) {
    if (slot === bounds.low || slot === bounds.high) continue;
    const offset = [1, 0].find((each) =>
      starts.every(({ sample, second }) => second - each === sample.given.get(slot)),
    );
    if (offset !== undefined) return { slot, offset };
  }
  return undefined;
}
