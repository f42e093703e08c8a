/** A pivot is the one element that a call tests all the others of its part against. */
import { countBelow } from "../int-list.ts";
import { Step } from "../log.ts";
import type { Slot, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import {
  between,
  callsOf,
  numberGiven,
  recordsAt,
  routineOf,
  slotIn,
  variablesOf,
  type Call,
} from "./calls.ts";
import { perOpening } from "./opening.ts";
import type { PictureOptions } from "./options.ts";
import { boundsOf } from "./range.ts";
import { ANY, mirrored, relationIn } from "./relations.ts";
import { forEachTest, isEquality, PASS_STEPS } from "./scan.ts";
import { subjectOf } from "./subject.ts";

/** `changedAt` is the step that chose it. */
export type Pivot = Pick<Slot, "identity" | "value" | "changedAt">;

/** Where a function keeps its pivot: in a variable, or only on one side of its tests. */
type Keeping = { slot: number; name: string } | { side: number };

interface Pair {
  at: number;
  elements: [number, number];
  result: boolean;
}

const CALLS_EXAMINED = 40;
/** A median of three is chosen with so many tests. */
const CHOOSING_TESTS = 3;
/** In steps: how soon after its call a partition makes its first test. */
const LEAD_IN = 30;
/** In calls: a partition, a helper such as `swap`, and a callback. */
const REACH = 3;

/** The tests of two elements, by the call that they serve. A helper such as `less` makes only one. */
function pairsByCall(trace: Trace): Map<Call, Pair[]> {
  const { byRoutine, tests } = callsOf(trace);
  const known = subjectOf(trace)?.elements;
  const pairs = tests.flatMap(({ at, call, event: { elements, result, operator } }) => {
    const isPair = elements?.every((one) => known?.has(one)) && elements[0] !== elements[1];
    return elements && isPair && !isEquality(operator) ? [{ at, call, elements, result }] : [];
  });
  const helpers = new Set<number>();
  for (const [routine, calls] of byRoutine) {
    const makesOne = ({ record, end, recursions }: Call): boolean =>
      recursions.length === 0 &&
      between(pairs, record, end).every(({ elements }, _, [first]) =>
        elements.every((one) => first.elements.includes(one)),
      );
    if (!boundsOf(trace, routine) && calls.slice(0, CALLS_EXAMINED).every(makesOne))
      helpers.add(routine);
  }
  const byCall = new Map<Call, Pair[]>();
  for (const pair of pairs) {
    let { call } = pair;
    while (call.caller && helpers.has(call.routine)) call = call.caller;
    if (!byCall.get(call)?.push(pair)) byCall.set(call, [pair]);
  }
  return byCall;
}

const keepings = perOpening((trace) => {
  const byCall = pairsByCall(trace);
  const found = new Map<number, Keeping>();
  for (const [routine, all] of callsOf(trace).byRoutine) {
    const calls = all.filter((call) => byCall.has(call)).slice(0, CALLS_EXAMINED);
    const pairsOf = (call: Call): Pair[] => byCall.get(call) ?? [];
    const keeping = calls.length > 0 && keepingOf(trace, calls, pairsOf);
    if (keeping && partitions(trace, calls, pairsOf)) found.set(routine, keeping);
  }
  return found;
});

function keepingOf(
  trace: Trace,
  calls: Call[],
  pairsOf: (call: Call) => Pair[],
): Keeping | undefined {
  const variable = variablesOf(trace, calls[0].routine).find(({ slot }) =>
    calls.every((call) => {
      const pairs = pairsOf(call);
      const held = slotIn(trace, call.record, slot, pairs[pairs.length - 1].at);
      if (!held?.identity) return false;
      const before = countBelow(pairs.length, (index) => pairs[index].at < held.order);
      const isFirstHeld = pairs
        .slice(0, before)
        .every(({ at }) => !slotIn(trace, call.record, slot, at)?.identity);
      return (
        isFirstHeld &&
        before <= CHOOSING_TESTS &&
        pairs.slice(before).every(({ elements }) => elements.includes(held.identity))
      );
    }),
  );
  if (variable) return { slot: variable.slot, name: variable.name };
  // With few tests, a merge too may happen to use one element in all of them.
  if (!calls.some((call) => new Set(pairsOf(call).flatMap(({ elements }) => elements)).size > 3))
    return;
  const side = [0, 1].find((each) =>
    calls.every((call) =>
      pairsOf(call).every(({ elements }, _, [first]) => elements.includes(first.elements[each])),
    ),
  );
  return side === undefined ? undefined : { side };
}

/** An insertion's key and a running maximum meet other elements too, but part nothing. */
function partitions(trace: Trace, calls: Call[], pairsOf: (call: Call) => Pair[]): boolean {
  const comesBeforeDividing = (call: Call): boolean =>
    [call, call.caller].some(
      (each) =>
        each && each.recursions.length > 1 && pairsOf(call)[0].at < each.recursions[0].record,
    );
  if (calls.some(comesBeforeDividing)) return true;

  const { touches } = callsOf(trace);
  const bounds = boundsOf(trace, calls[0].routine);
  const sizeOf = ({ record }: Call): number => {
    if (!bounds?.isGiven) return subjectOf(trace)?.elements.size ?? 0;
    const [low, high] = [bounds.low, bounds.high].map((slot) => numberGiven(trace, record, slot));
    return Number(high) - Number(low) + Number(!bounds.isHalfOpen);
  };
  const meetsAll = (call: Call): boolean =>
    new Set(pairsOf(call).flatMap(({ elements }) => elements)).size >= sizeOf(call);
  const moves = ({ record, end }: Call): boolean =>
    between(touches, record, end).some(({ isWrite }) => isWrite);
  const goesOnEitherWay = (call: Call): boolean =>
    new Set(
      pairsOf(call)
        .slice(0, -1)
        .map(({ result }) => result),
    ).size > 1;
  const isStuck = (call: Call): boolean =>
    call.caller !== undefined && call.end === Infinity && goesOnEitherWay(call);
  if (calls.some(isStuck)) return true;
  return (
    calls.every((call) => call.end === Infinity || meetsAll(call)) &&
    calls.some(
      (call) => meetsAll(call) && moves(call) && (bounds?.isGiven || goesOnEitherWay(call)),
    )
  );
}

/** The name of the variable in which a call keeps its pivot. */
export function pivotNameIn(trace: Trace, frame: number): string | undefined {
  const keeping = keepings(trace).get(routineOf(trace, trace.store.recordOf(-frame)));
  return keeping && "name" in keeping ? keeping.name : undefined;
}

function pivotIn(trace: Trace, step: number, record: number, keeping: Keeping): Pivot | undefined {
  const { store } = trace;
  if ("slot" in keeping) {
    const held = slotIn(trace, record, keeping.slot, store.column(step, Step.LogEnd));
    return held?.identity ? held : undefined;
  }
  const called = store.stepOf(record);
  const last = Math.min(step, called + LEAD_IN, store.endOf(store.log.get(record + 1)) ?? step);
  let pivot: Pivot | undefined;
  forEachTest(trace, called, last, ({ elements }, at) => {
    const identity = elements[keeping.side];
    const value = subjectOf(trace)?.elements.get(identity);
    if (elements[0] !== elements[1]) pivot ??= { identity, value, changedAt: at - 1 };
  });
  return pivot;
}

/** The pivot of the running call, or of the call that it is helping. */
export function pivotAt(
  trace: Trace,
  state: State,
  { pivot }: PictureOptions = {},
): Pivot | undefined {
  if (pivot === false) return undefined;
  const met: number[] = [];
  for (const record of recordsAt(trace, state)) {
    const routine = routineOf(trace, record);
    if (met.includes(routine) || met.push(routine) > REACH) break;
    const named = pivot && variablesOf(trace, routine).find(({ name }) => name === pivot);
    const keeping = named || keepings(trace).get(routine);
    if (!keeping) continue;
    const found = pivotIn(trace, state.step, record, keeping);
    return found && subjectOf(trace)?.elements.has(found.identity) ? found : undefined;
  }
  return undefined;
}

/** What the tests since the pivot was chosen have shown of each element, by its identity. */
export function sidesOf(trace: Trace, state: State, pivot: Pivot): Map<number, number> {
  const sides = new Map<number, number>();
  const values = subjectOf(trace)?.elements ?? new Map<number, never>();
  const last = Math.min(state.step, pivot.changedAt + PASS_STEPS);
  forEachTest(trace, pivot.changedAt, last, (test) => {
    const [first, second] = test.elements;
    if ((first === pivot.identity) === (second === pivot.identity)) return;
    const bits = relationIn(test, values);
    const [other, side] = first === pivot.identity ? [second, mirrored(bits)] : [first, bits];
    if (bits !== ANY) sides.set(other, (sides.get(other) ?? ANY) & side);
  });
  return sides;
}
