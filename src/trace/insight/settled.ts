/**
 * When each place of the subject is settled. Four things must all hold:
 *
 * 1. the run only rearranges the elements, and loses none;
 * 2. the place holds the value that sorting puts there;
 * 3. the sort never writes there again;
 * 4. the comparisons so far order that element against every other, directly or through a chain.
 *
 * The last keeps the mark from being hindsight, and keeps it off programs that are not sorts. Where
 * the comparisons cannot be followed, the proof is that the whole array ends up in order.
 */
import { KIND_BITS } from "../log.ts";
import type { Slot, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { callsOf } from "./calls.ts";
import { distributes } from "./distributes.ts";
import { Proof } from "./proof.ts";
import { ascending, ordinalOf, perTrace, statesWith, type Ordinal } from "./scan.ts";
import { subjectOf, valuesIn, type Subject } from "./subject.ts";

const MAX_PROOF_STEPS = 40_000;
const MAX_PROOF_VALUES = 128;
/** How far past its last comparison the end of a sort is looked for, in a program that goes on. */
const STEPS_AFTER = 1000;

export interface Sorting {
  /** The values in the order that the run is after. */
  goal: Ordinal[];
  isDescending: boolean;
  /** The subject itself was written to. */
  isMoved: boolean;
  /** For each place of the subject, the step from which it is settled; Infinity if it never is. */
  settledAt: number[];
  /** The step at which the program goes on to change the sorted array. */
  until: number;
  proof?: Proof;
}

export function holds(slots: Slot[], values: Ordinal[]): boolean {
  return (
    slots.length === values.length &&
    slots.every(({ value }, index) => ordinalOf(value) === values[index])
  );
}

/** Undefined unless the run has ended, and has set about ordering its subject. */
export const sortingOf = perTrace((trace): Sorting | undefined => {
  const subject = subjectOf(trace);
  if (!subject || trace.target) return undefined;
  const sorted = [...subject.elements.values()].flatMap((value) => ordinalOf(value) ?? []);
  if (sorted.length !== subject.elements.size) return undefined;
  sorted.sort(ascending);
  const reversed = sorted.toReversed();
  const isSorted = (slots: Slot[]): boolean => holds(slots, sorted) || holds(slots, reversed);
  const end = endOfSort(trace, subject, isSorted);
  if (!end) return undefined;

  const final = valuesIn(subject, end.state);
  const isMoved = final.some(({ changedAt }) => changedAt > subject.since);
  const result = resultSlots(end.state);
  const writes = end.state.counts.writes - trace.countsAt(subject.since).writes;
  const isInPlace = isMoved || (result.length === 0 && writes === 0);
  const answer = isInPlace ? final : result;
  const isDescending = !holds(answer, sorted) && holds(answer, reversed);
  const goal = isDescending ? reversed : sorted;

  const isShort = trace.steps <= MAX_PROOF_STEPS && sorted.length <= MAX_PROOF_VALUES;
  const proof = isShort ? new Proof(trace, subject.elements, subject.since) : undefined;
  const isProved = proof?.rankedAt.every(Number.isFinite) ?? false;
  const isUnseen = !isProved && sortsUnseen(trace, subject, proof);
  const isAtWork =
    writes > 0 || (isProved && (result.length > 0 || checksNeighbours(trace, end.state)));
  const isSort = isUnseen || (isAtWork && (isDescending ? isProved : subject.isOrdered));
  if (!isSort) return undefined;

  const provedAt = isUnseen ? lastWrites(final, goal, subject.since) : rankings(final, proof);
  const keepsAll = final.length === sorted.length && holds(final.toSorted(byValue), sorted);
  const settledAt = (keepsAll && isInPlace ? final : []).map(({ value, changedAt }, index) =>
    ordinalOf(value) === goal[index] ? Math.max(changedAt, provedAt[index]) : Infinity,
  );
  return { goal, isDescending, isMoved, settledAt, until: end.until, proof };
});

const byValue = (a: Slot, b: Slot): number =>
  ascending(ordinalOf(a.value) ?? NaN, ordinalOf(b.value) ?? NaN);

function rankings(final: Slot[], proof: Proof | undefined): number[] {
  return final.map(({ identity }) => proof?.rankedAt[proof.places.get(identity) ?? -1] ?? Infinity);
}

/** If the array ends in order, the step of each place's last write, or else of the last of all. */
function lastWrites(final: Slot[], goal: Ordinal[], since: number): number[] {
  const last = Math.max(...final.map(({ changedAt }) => changedAt));
  if (last <= since || !holds(final, goal)) return final.map(() => Infinity);
  return final.map(({ changedAt }) => (changedAt > since ? changedAt : last));
}

function resultSlots(state: State): Slot[] {
  const array = objectOf(state, state.result?.value);
  return array && hasItems(array) ? array.items() : [];
}

/** Whether it orders values by means that no proof follows: too many tests, a built-in, or counting. */
function sortsUnseen(trace: Trace, subject: Subject, proof: Proof | undefined): boolean {
  if (!proof && subject.isOrdered) return true;
  // `Math.min` compares for order, but `includes` does not.
  const picksExtremes =
    (proof?.tests ?? 0) < trace.countsAt(trace.steps).comparisons &&
    trace.store.program.sites.some(({ property }) => property === "min" || property === "max");
  const callsSort = trace.outcome?.builtins.some((name) => /sort/i.test(name));
  return picksExtremes || callsSort || distributes(trace);
}

/** A bubble sort of sorted values moves none. Nor does a hunt for the largest, which holds one aside. */
function checksNeighbours(trace: Trace, end: State): boolean {
  const { log, program } = trace.store;
  if (end.result?.value !== undefined && typeof end.result.value !== "object") return false;
  return callsOf(trace).tests.every(({ at }) => {
    const { operands } = program.sites[log.get(at) >> KIND_BITS];
    return operands?.every((label) => typeof label === "number");
  });
}

/** The run's last state or, in a program that goes on to other work, the last of its sort. */
function endOfSort(
  trace: Trace,
  subject: Subject,
  isSorted: (slots: Slot[]) => boolean,
): { state: State; until: number } | undefined {
  const last = { state: trace.at(trace.steps), until: Infinity };
  const isFinished = trace.outcome?.status === "finished";
  if (trace.input !== undefined) return isFinished ? last : undefined;
  if (isSorted(valuesIn(subject, last.state))) return last;

  const lastTest = callsOf(trace).tests.findLast(({ event }) =>
    event.elements?.every((identity) => subject.elements.has(identity)),
  );
  if (!lastTest || subject.elements.size > MAX_PROOF_VALUES) return isFinished ? last : undefined;
  const from = trace.store.stepOf(lastTest.at);
  const isSortedAt = (state: State): boolean => isSorted(valuesIn(subject, state));
  let sorted = [trace.at(from)].find(isSortedAt);
  for (const state of statesWith(trace, "write", from, from + STEPS_AFTER)) {
    if (isSortedAt(state)) sorted = state;
    else if (sorted) {
      // A faulty sort can pass through order on its way, but it prints nothing there.
      const isOtherWork = state.output !== sorted.output || !movesElement(state, subject);
      return isOtherWork ? { state: sorted, until: state.step } : isFinished ? last : undefined;
    }
  }
  return isFinished ? last : undefined;
}

function movesElement({ events }: State, { elements }: Subject): boolean {
  return events.some((event) => event.kind === "write" && elements.has(event.identity));
}
