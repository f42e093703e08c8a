/** Finds the two variables between which a function looks for a value. */
import type { VariableMap } from "../program-map.ts";
import type { Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { countBelow } from "../int-list.ts";
import { callsOf, isRewritten, numberAt, testBetween, variablesOf, type Call } from "./calls.ts";
import type { Bounds } from "./given-bounds.ts";
import { perOpening } from "./opening.ts";
import { subjectOf } from "./subject.ts";

const PROBES_EXAMINED = 40;
/** So many probes in the middle are no coincidence. */
const CONVINCING = 3;

/** One element, read and then tested against a value from elsewhere. */
interface Probe {
  at: number;
  call: Call;
  index: number;
  sought: Value;
  /** What it is tested against is an element too, as in a binary insertion sort. */
  seeksElement: boolean;
}

const probesByRoutine = perOpening((trace) => {
  const { store } = trace;
  const { touches, tests } = callsOf(trace);
  const probes = new Map<number, Probe[]>();
  for (const { at, event } of tests) {
    const count = countBelow(touches.length, (index) => touches[index].at < at);
    const [read, earlier] = [touches[count - 1], touches[count - 2]];
    if (!read || read.isWrite) continue;
    const list = probes.get(read.call.routine) ?? [];
    if (list.length >= PROBES_EXAMINED || list.at(-1)?.at === read.at) continue;
    const identityRead = ({ at }: { at: number }): number => store.log.get(at + 4);
    const pair = event.elements ?? [event.left.identity, event.right.identity];
    const side = pair.indexOf(identityRead(read));
    if (side < 0) continue;
    const { value } = side === 0 ? event.left : event.right;
    // A test of its remainder, say, is no look for a value. A comparator's difference is.
    const isDirect = event.elements || value === store.decode(store.log.get(read.at + 3));
    if (!isDirect) continue;
    const other = pair[1 - side];
    const isOfTwoReads =
      other !== 0 &&
      earlier &&
      identityRead(earlier) === other &&
      store.stepOf(earlier.at) === store.stepOf(read.at);
    if (isOfTwoReads) continue;
    const sought = other || (side === 0 ? event.right : event.left).value;
    // That comes from a read past the end, and is nothing that a search looks for.
    if (sought === undefined) continue;
    list.push({ ...read, sought, seeksElement: subjectOf(trace)?.elements.has(other) ?? false });
    probes.set(read.call.routine, list);
  }
  return probes;
});

type Variable = VariableMap & { slot: number };

export function narrowingBounds(trace: Trace, routine: number): Bounds | undefined {
  const probes = probesByRoutine(trace).get(routine) ?? [];
  if (probes.length === 0) return undefined;
  const numbers = new Map<Variable, (number | undefined)[]>();
  for (const variable of variablesOf(trace, routine)) {
    const values = probes.map(({ call, at }) => numberAt(trace, call.record, variable.slot, at));
    if (variable.indexes || values.some((value) => value !== undefined))
      numbers.set(variable, values);
  }
  let best: { bounds: Bounds; score: number } | undefined;
  for (const low of numbers.keys()) {
    for (const high of numbers.keys()) {
      const found = low === high ? undefined : fitted(trace, probes, numbers, low, high);
      if (found && found.score >= (best?.score ?? 0)) best = found;
    }
  }
  return best?.bounds;
}

function fitted(
  trace: Trace,
  probes: Probe[],
  numbers: Map<Variable, (number | undefined)[]>,
  low: Variable,
  high: Variable,
): { bounds: Bounds; score: number } | undefined {
  const subject = subjectOf(trace);
  const [lows = [], highs = []] = [numbers.get(low), numbers.get(high)];
  // A search may look for its upper end first.
  const looks = probes.flatMap((probe, turn) => {
    const [from, to] = [lows[turn], highs[turn] ?? Infinity];
    const isNamed = [...numbers].some(
      ([variable, values]) => variable !== low && variable !== high && values[turn] === probe.index,
    );
    return from === undefined ? [] : [{ ...probe, from, to, isNamed }];
  });
  const bounded = looks.filter(({ to }) => to < Infinity);
  const loopTest = testBetween(trace, low, high);
  if (!subject || (bounded.length === 0 && !loopTest)) return undefined;
  if (looks.some(({ index, from, to }) => index < from || index > to)) return undefined;
  // Two indexes that close in from the ends only ever look at themselves.
  if (!looks.some(({ index, from, to, isNamed }) => isNamed || (from < index && index < to)))
    return;

  const turns = looks.slice(1).flatMap((next, turn) => {
    const look = looks[turn];
    const isSameSearch = next.call === look.call || next.call.caller === look.call;
    return isSameSearch && next.sought === look.sought ? [{ look, next }] : [];
  });
  const isNear = (end: number, index: number): boolean => Math.abs(end - index) <= 1;
  const narrows = turns.every(
    ({ look, next }) =>
      (next.from === look.from || isNear(next.from, look.index)) &&
      (next.to === look.to || look.to === Infinity || isNear(next.to, look.index)),
  );
  const halves =
    bounded.some(({ from, to }) => from < to || subject.elements.size === 1) &&
    bounded.every(({ index, from, to }) => Math.abs(index - (from + to) / 2) <= 0.5);
  const areMarkers = Boolean(low.indexes && high.indexes);
  const isConvincing = new Set(bounded.map(({ index }) => index)).size >= CONVINCING;
  const slides = looks.some((look, turn) => {
    const before = looks[turn - 1];
    return before?.call === look.call && look.from > before.from && look.to > before.to;
  });
  const hasTwoMiddles = turns.some(
    ({ look, next }) =>
      look.to < Infinity &&
      next.from === look.from &&
      next.to === look.to &&
      next.index !== look.index,
  );
  // An index can lie between two others by chance, but is then not kept in a third variable.
  const namesProbes =
    areMarkers &&
    bounded.every(({ isNamed }) => isNamed) &&
    turns.every(({ look, next }) => next.from >= look.from && next.to <= look.to);
  const fits = halves
    ? !slides && !hasTwoMiddles && (namesProbes || loopTest !== undefined || isConvincing)
    : subject.isSearched &&
      narrows &&
      (trace.target === undefined ? namesProbes : areMarkers) &&
      !isRewritten(trace);
  if (!fits) return undefined;

  const { size } = subject.elements;
  const firstEnd = bounded.at(0)?.to;
  const reachesEnd =
    bounded.some(({ index, to }) => index === to) ||
    turns.some(({ look, next }) => next.to !== look.to && next.to === look.index - 1);
  const stopsShort =
    firstEnd === size ||
    turns.some(({ look, next }) => look.to < Infinity && next.to === look.index) ||
    (!low.isParameter && /^[<>]$/.test(loopTest?.operator ?? ""));
  const isHalfOpen = !reachesEnd && firstEnd !== size - 1 && stopsShort;
  const isSearch = !looks[0].seeksElement;
  // The variable that holds each probe's own index fits as an end too, but less well.
  const distinctEnds = (["from", "to"] as const).filter((end) =>
    bounded.some((look) => look[end] !== look.index),
  );
  // Each counts for more than all that follow it.
  const merits = [looks.length, loopTest !== undefined, distinctEnds.length, halves, areMarkers];
  return {
    bounds: { low: low.slot, high: high.slot, isHalfOpen, isGiven: false, isSearch },
    score: merits.map(Number).reduce((sum, merit) => 3 * sum + merit),
  };
}
