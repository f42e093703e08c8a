/** The patterns of tests and moves by which a piece of work is known, whatever its code is like. */
import type { Trace } from "../trace.ts";
import { mostTested, pairTests, type Activity, type Test } from "./activity.ts";

/** A loop or a recursion is judged by its first few pieces of work. */
export const PIECES_JUDGED = 8;
/** Choosing the median of three takes up to this many tests, of which some lack the pivot. */
const PIVOT_CHOICE_TESTS = 3;

/** After each test, one of the pair goes to the next place of another array, and the other waits. */
export function isMerging(activity: Activity): boolean {
  const tests = pairTests(activity);
  const first = tests[0]?.moves[0];
  const waits = (identity: number, side: number, turn: number): boolean =>
    turn === tests.length - 1 || tests[turn + 1].sides[side].identity === identity;
  return (
    first !== undefined &&
    tests.every(
      ({ sides, moves: [move] }, turn) =>
        move?.array === first.array &&
        move.index === first.index + turn &&
        sides.some(({ identity }) => identity === move.identity) &&
        sides.every(
          ({ identity }, side) => identity === move.identity || waits(identity, side, turn),
        ) &&
        sides.every(({ item }) => item && item.array !== move.array),
    )
  );
}

/** Elements are tested against one value from outside the array, and none is moved. */
export function isSearching(trace: Trace, { tests, moves }: Activity): boolean {
  if (tests.length === 0 || moves.length > 0) return false;
  const { target } = trace;
  if (target) {
    return tests.some(({ sides }) => sides.some(({ identity }) => identity === target.identity));
  }
  const sought = tests.map(({ sides }) => sides.find(({ item }) => !item));
  const indexes = tests.map(({ sides }) => sides.find(({ item }) => item)?.item?.index ?? NaN);
  const isOneValue = sought.every((side) => side && side.value === sought[0]?.value);
  if (!isOneValue || indexes.some(Number.isNaN)) return false;
  // A walk along the array that asks only "is it larger?" is counting or filtering.
  const jumps = indexes.some((index, turn) => turn > 0 && Math.abs(index - indexes[turn - 1]) > 1);
  return jumps || tests.some(({ isEquality }) => isEquality);
}

/** One element is tested against all the others. */
export function isPartitioning(activity: Activity): boolean {
  const tests = pairTests(activity);
  const times = mostTested(tests)?.times ?? 0;
  return times > 0 && times >= tests.length - PIVOT_CHOICE_TESTS;
}

/** Each turn brings in an element that no earlier one has tested, and tests only that. */
export function areInsertions(turns: Activity[]): boolean {
  const tested = turns.map(pairTests).filter((tests) => tests.length > 0);
  const seen = new Set<number>();
  const bringsOneIn = (tests: Test[]): boolean => {
    const pairs = tests.map(({ sides }) => sides.map(({ identity }) => identity));
    const isKey = (one: number) => !seen.has(one) && pairs.every((pair) => pair.includes(one));
    const hasKey = pairs[0].some(isKey);
    for (const identity of pairs.flat()) seen.add(identity);
    return hasKey;
  };
  // Only an element that is in place already can be inserted with no move, and that takes one test.
  const isIdle =
    turns.every(({ moves }) => moves.length === 0) && tested.some((tests) => tests.length > 1);
  return tested.length > 1 && !isIdle && tested.every(bringsOneIn);
}

const parentOf = (index: number): number => (index - 1) >> 1;

/** The upper side of a test between a parent in a heap and its child. */
export function parentIn({ sides }: Test) {
  const [upper, lower] = sides.toSorted((a, b) => (a.item?.index ?? 0) - (b.item?.index ?? 0));
  return lower.item && upper.item?.index === parentOf(lower.item.index) ? upper : undefined;
}

/** Every test is within one family of a heap, and not only that of the first three values. */
export function areSifts(turns: Activity[]): boolean {
  const tests = turns.flatMap(pairTests);
  const areSiblings = ({ sides: [x, y] }: Test) =>
    x.item && y.item && parentOf(x.item.index) === parentOf(y.item.index);
  return (
    tests.every((test) => parentIn(test) || areSiblings(test)) &&
    tests.some((test) => parentIn(test)?.item?.index)
  );
}

/** A sort that compares nothing deals the elements out, and puts all of them back. */
export function refillsArray(trace: Trace, { moves }: Activity, from: number): boolean {
  const array = moves.at(-1)?.array;
  if (array === undefined) return false;
  const { length, life } = trace.at(from).object(array);
  const written = moves.filter((move) => move.array === array).length;
  return life.bornAt < from && length > 1 && written >= length;
}
