/** What a stretch of a run does to elements. Read from the log, as states would cost far more. */
import { isEquality } from "../insight/scan.ts";
import { Kind, RECORD_LENGTHS, Step } from "../log.ts";
import { readComparison } from "../read-events.ts";
import { typeOf } from "../read-places.ts";
import type { Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import type { Stretch } from "./milestone.ts";

export interface Item {
  array: number;
  index: number;
}

export interface Side {
  /** 0 for a value that is no element. */
  identity: number;
  value: Value;
  /** Where it was last read, if that was in this stretch. */
  item?: Item;
}

/** A comparison with an element on at least one side. */
export interface Test {
  step: number;
  sides: [Side, Side];
  /** A pair can be tested in both ways. */
  isEquality: boolean;
  isOrdering: boolean;
  /** The elements stored in arrays between this test and the next. */
  moves: Move[];
}

export interface Move extends Item {
  identity: number;
}

export interface Activity {
  /** A pair that is tested twice running, as by `===` and then `<`, is listed once. */
  tests: Test[];
  moves: Move[];
}

/** Enough for any one pass over 500 values. */
const STEPS_READ = 6000;

const pairOf = (sides: Side[]): string => String(sides.map(({ identity }) => identity).sort());

export function activityIn({ store }: Trace, { from, to }: Stretch, most = Infinity): Activity {
  const [tests, moves]: [Test[], Move[]] = [[], []];
  const items = new Map<number, Item>();
  const field = (index: number): number => store.log.get(at + index);
  const isItem = (): boolean =>
    field(1) > 0 && field(4) !== 0 && ["array", "block"].includes(typeOf(store, field(1)));

  function addTest(step: number): void {
    const { left, right, elements, operator } = readComparison(store, at, () => "");
    const [x, y] = [left, right].map(({ value, identity }, side): Side => {
      const element = elements?.[side] ?? identity;
      return { identity: element, value, item: items.get(element) };
    });
    if (x.identity === 0 && y.identity === 0) return;
    const last = tests.at(-1);
    const way = isEquality(operator) ? "isEquality" : "isOrdering";
    if (last?.moves.length === 0 && pairOf(last.sides) === pairOf([x, y])) {
      Object.assign(last, { step, [way]: true });
    } else {
      tests.push({
        step,
        sides: [x, y],
        isEquality: false,
        isOrdering: false,
        [way]: true,
        moves: [],
      });
    }
  }

  let at = store.column(Math.max(0, from - 1), Step.LogEnd);
  for (let step = Math.max(1, from); step <= Math.min(to, from + STEPS_READ); step++) {
    if (tests.length >= most) break;
    for (const end = store.column(step, Step.LogEnd); at < end;) {
      const kind = store.kind(at);
      if (kind === Kind.Compare || kind === Kind.CompareDifference) addTest(step);
      else if (kind === Kind.Read && isItem()) {
        items.set(field(4), { array: field(1), index: Number(store.decode(field(2))) });
      } else if (kind === Kind.Write && field(2) >= 0 && isItem()) {
        const move = { array: field(1), index: field(2), identity: field(4) };
        moves.push(move);
        tests.at(-1)?.moves.push(move);
      }
      at += RECORD_LENGTHS[kind];
    }
  }
  return { tests, moves };
}

export function hasTest(trace: Trace, stretch: Stretch): boolean {
  return activityIn(trace, stretch, 1).tests.length > 0;
}

/** The tests of which of two elements comes first, by which every sort goes. */
export function pairTests({ tests }: Activity): Test[] {
  return tests.filter(
    ({ sides, isOrdering }) => isOrdering && sides.every(({ identity }) => identity !== 0),
  );
}

/** The side that most of these tests share, and how many do. A tie goes to the right-hand one. */
export function mostTested(tests: Test[]): { side: Side; times: number } | undefined {
  const tally = new Map<number, { side: Side; times: number }>();
  for (const side of tests.flatMap(({ sides }) => sides.toReversed())) {
    tally.set(side.identity, { side, times: (tally.get(side.identity)?.times ?? 0) + 1 });
  }
  return [...tally.values()].sort((a, b) => b.times - a.times)[0];
}

/** The array that is being worked on: the last to be written, or else the one that is looked at. */
export function arrayOf({ tests, moves }: Activity): number | undefined {
  return moves.at(-1)?.array ?? tests[0]?.sides.find(({ item }) => item)?.item?.array;
}
