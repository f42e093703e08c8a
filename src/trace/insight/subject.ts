/** The array that a run sorts or searches: its declared input, or else the one that it tests most. */
import { Kind, RECORD_LENGTHS } from "../log.ts";
import { readComparison } from "../read-events.ts";
import { typeOf } from "../read-places.ts";
import type { Slot, State, Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { isEmptySlot, scalarIn } from "../values.ts";
import { openingEnd, perOpening } from "./opening.ts";
import { isEquality, ordinalOf } from "./scan.ts";

export interface Subject {
  /** The array that first held the elements. */
  source: number;
  /** Where the work is done: the source, or a copy of the whole of it. */
  array: number;
  /** The first step at which `array` holds them all. */
  since: number;
  /** By identity, in their first order. */
  elements: Map<number, Value>;
  /** The array has a fixed size, and the zeros that fill its unused end are no elements. */
  isPadded: boolean;
  /** Its elements are tested against other values more often than against each other. */
  isSearched: boolean;
  /** Two of them are tested for which is the larger. */
  isOrdered: boolean;
}

const TESTS_EXAMINED = 300;

interface Use {
  id: number;
  /** Offsets: of the last element to arrive before any was tested, and of the first test. */
  filledAt: number;
  testedAt?: number;
  pairs: number;
  lone: number;
  isOrdered: boolean;
  writes: number;
  /** One more than the highest index that is read. */
  reach: number;
}

function usesOfArrays(trace: Trace): Map<number, Use> {
  const { store } = trace;
  const uses = new Map<number, Use>();
  const homes = new Map<number, Use>();
  let tests = 0;
  const target = trace.target?.identity;
  for (let at = 0, end = openingEnd(trace); at < end; at += RECORD_LENGTHS[store.kind(at)]) {
    const kind = store.kind(at);
    if (kind === Kind.Create) {
      const id = store.log.get(at + 1);
      if (!["array", "block"].includes(typeOf(store, id))) continue;
      uses.set(id, { id, filledAt: at, pairs: 0, lone: 0, isOrdered: false, writes: 0, reach: 0 });
    } else if (kind === Kind.Store || kind === Kind.Write) {
      const use = uses.get(store.log.get(at + 1));
      const identity = store.log.get(at + 4);
      if (!use || store.log.get(at + 2) < 0 || identity === 0) continue;
      if (kind === Kind.Write) use.writes++;
      if (homes.has(identity) && use.id !== trace.input) continue;
      homes.set(identity, use);
      if (use.testedAt === undefined) use.filledAt = at;
    } else if (kind === Kind.Read) {
      const use = uses.get(store.log.get(at + 1));
      if (use)
        use.reach = Math.max(use.reach, Number(store.decode(store.log.get(at + 2))) + 1 || 0);
    } else if (kind === Kind.Compare || kind === Kind.CompareDifference) {
      // Most tests are of counters, and are not worth reading.
      if (store.log.get(at + 3) === 0 && store.log.get(at + 5) === 0) continue;
      if (++tests > TESTS_EXAMINED) break;
      const { operator, left, right, elements } = readComparison(store, at, () => "");
      const [first, second] = (elements ?? [left.identity, right.identity]).map((identity) =>
        identity === target ? undefined : homes.get(identity),
      );
      const use = first ?? second;
      // Words that are only matched, as in a game, are neither sorted nor searched by halves.
      if (!use || (isEquality(operator) && typeof left.value !== "number")) continue;
      use.testedAt ??= at;
      if (first !== second) use.lone++;
      else use.pairs++;
      use.isOrdered ||= first === second && !isEquality(operator);
    }
  }
  return uses;
}

/** The items of an array up to the first that was never given a value. */
function filledSlots(state: State, array: number): Slot[] {
  const slots = state.object(array).items();
  const end = slots.findIndex(({ value, identity }) => isEmptySlot(value) || identity === 0);
  return end < 0 ? slots : slots.slice(0, end);
}

export const subjectOf = perOpening((trace): Subject | undefined => {
  const { store, input } = trace;
  const uses = usesOfArrays(trace);
  const [mostTested] = [...uses.values()]
    .filter(({ testedAt }) => testedAt !== undefined)
    .sort((a, b) => b.pairs + b.lone - (a.pairs + a.lone));
  const use = input === undefined ? mostTested : uses.get(input);
  if (!use) return undefined;
  const since = input === undefined ? store.stepOf(use.filledAt) : 0;
  const filled = filledSlots(trace.at(since), use.id);
  const used = Math.max(use.reach, filled.findLastIndex(({ value }) => ordinalOf(value) !== 0) + 1);
  const { layout } = trace.at(since).object(use.id);
  // A single zero that is never read may be an element that a faulty loop misses, unless it ends a text.
  const spare = scalarIn(filled.at(-1)?.value) ? 0 : 1;
  const isFixed = layout !== undefined && layout.capacity === undefined;
  const isPadded = isFixed && used + spare < filled.length;
  const slots = isPadded ? filled.slice(0, used) : filled;
  const isPlain = slots.length > 1 && slots.every(({ value }) => ordinalOf(value) !== undefined);
  if (input === undefined && !isPlain) return undefined;
  const subject: Subject = {
    source: use.id,
    array: use.id,
    since,
    elements: new Map(slots.map(({ identity, value }) => [identity, value])),
    isPadded,
    isSearched: trace.target !== undefined || use.lone > use.pairs,
    isOrdered: use.isOrdered,
  };
  return { ...subject, ...workingCopy(trace, subject, use, [...uses.values()]) };
});

/** A function that leaves its argument alone begins by copying it. */
function workingCopy(
  trace: Trace,
  { elements, since: filled }: Subject,
  { id, testedAt }: Use,
  uses: Use[],
): Pick<Subject, "array" | "since"> | undefined {
  if (testedAt === undefined) return undefined;
  const since = Math.max(0, trace.store.stepOf(testedAt) - 1);
  const last = trace.at(trace.store.stepOf(openingEnd(trace) - 1));
  if (
    last
      .object(id)
      .items(0, elements.size)
      .some(({ changedAt }) => changedAt > filled)
  )
    return;
  const state = trace.at(since);
  const copy = uses.findLast((use) => {
    if (use.id === id || use.writes === 0 || use.filledAt > testedAt) return false;
    const array = state.object(use.id);
    if (array.length !== elements.size) return false;
    return array.items().every(({ identity }) => elements.has(identity));
  });
  return copy && { array: copy.id, since };
}

/** The subject's places as they stand. */
export function subjectSlots({ array, elements }: Subject, state: State): Slot[] {
  return state.object(array).items(0, elements.size);
}

/** All the values that an array holds, be it the subject or another. */
export function valuesIn(subject: Subject, state: State, array = subject.array): Slot[] {
  const isPadded = subject.isPadded && array === subject.array;
  return isPadded ? subjectSlots(subject, state) : filledSlots(state, array);
}
