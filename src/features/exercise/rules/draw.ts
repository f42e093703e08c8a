import { distinct, type Choices } from "../../../library/shrink.ts";
import { seededRandom } from "../../../trace/random.ts";
import { requireKnown } from "./options.ts";

/**
 * Generated inputs. Each value comes from a list of choices, whole numbers in which 0 is the
 * simplest. Shrinking edits that list and draws again, so whatever a check builds from its draws
 * (a sorted array, two codes of one length) stays valid however far it is shrunk.
 */
export interface Draws {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<T>(options: ArrayLike<T>): T;
  /** Short in the first cases, and up to `max` long in the last. */
  array<T>(item: () => T, length?: Length): T[];
  /**
   * Whole numbers, of another sort in each case: small, around zero, all far below zero, none above
   * zero, huge, and mixed. Each fits a 32-bit integer.
   */
  numbers(length?: Length): number[];
  /**
   * Different whole numbers in increasing order, so unevenly spaced that no formula finds one. No
   * two are neighbours, so a number plus 1 is never among them.
   */
  increasing(length?: Length): number[];
  word(length?: Length, letters?: string): string;
  shuffle<T>(values: readonly T[]): T[];
}

/** Exact, or between two bounds. */
export type Length = number | { min?: number; max?: number };

export interface Drawn extends Choices {
  /** What each call of `numbers` gave, and the choice of its range. The length's and the items' follow that. */
  numbers: { rangeAt: number; values: number[] }[];
}

/** A `turn` goes through its choices in order, one for each case. A `spread` is never narrowed. */
type ChoiceKind = "value" | "length" | "turn" | "spread";

/** Supplies a choice below `count`. */
export type Chooser = (count: number, kind: ChoiceKind) => number;

const HUGE = 2_000_000_000;

/** The least and the greatest of each sort of array that `numbers` makes. */
const NUMBER_RANGES = [
  [1, 99],
  [-3, 3],
  [-HUGE, -HUGE + 99],
  [-4, 0],
  [HUGE - 99, HUGE],
  [-1000, 1000],
];

/** Choices go upwards from 1, then downwards from 0: small positive numbers are the easiest to read. */
const simplestIn = (min: number, max: number): number => Math.min(Math.max(1, min), max);

/** The choice for which `int` gives this value. */
function choiceOf(value: number, min: number, max: number): number {
  const start = simplestIn(min, max);
  return value >= start ? value - start : max - value;
}

export const hasHugeNumbers = ({ numbers }: Drawn): boolean =>
  numbers.some(({ values }) => values.some((value) => Math.abs(value) > HUGE / 2));

/**
 * A pass for shrinking: what `numbers` gave, in the same order but counted from 1, or else around
 * zero with the same signs. Lowering its choices would not do, as below zero they run downwards.
 */
export function* smallNumbers({ choices, numbers }: Drawn): Iterable<number[]> {
  const all = numbers.flatMap(({ values }) => values);
  const [ranked, signed] = [distinct(all), distinct([0, ...all])];
  // One for each of the first two ranges.
  const renumberings = [
    (value: number) => ranked.indexOf(value) + 1,
    (value: number) => signed.indexOf(value) - signed.indexOf(0),
  ];
  for (const [range, renumber] of renumberings.entries()) {
    const [least, most] = NUMBER_RANGES[range];
    if (all.map(renumber).some((value) => value < least || value > most)) continue;
    const edited = [...choices];
    for (const { rangeAt, values } of numbers) {
      edited[rangeAt] = range;
      values.forEach(
        (value, at) => (edited[rangeAt + 2 + at] = choiceOf(renumber(value), least, most)),
      );
    }
    yield edited;
  }
}

/** The chooser for one of a check's cases, which are counted from 0. */
export function randomChooser(index: number, cases: number): Chooser {
  const seed = index + 1;
  const growth = cases > 1 ? index / (cases - 1) : 1;
  const random = seededRandom(seed);
  const below = (count: number): number => Math.floor(random() * count);
  // Early cases, and every third one, use few distinct values, so that repeats are met.
  const narrow = growth < 0.25 || seed % 3 === 0;
  return (count, kind) => {
    if (kind === "turn") return index % count;
    if (kind === "spread") return below(count);
    if (kind === "length") {
      // Where there are cases to spare, the second is one longer than the shortest.
      if (index === 1 && growth < 0.25) return Math.min(1, count - 1);
      const most = Math.ceil((count - 1) * growth);
      return random() < 0.7 ? most : below(most + 1);
    }
    if (narrow) return below(Math.min(count, 4));
    return random() < 0.15 ? below(2) * (count - 1) : below(count);
  };
}

export function replayChooser(choices: number[]): Chooser {
  let next = 0;
  return (count) => Math.min(choices[next++] ?? 0, count - 1);
}

export function createDraws(chooser: Chooser): { draws: Draws; drawn: Drawn } {
  const drawn: Drawn = { choices: [], items: [], numbers: [] };
  function choose(count: number, kind: ChoiceKind = "value"): number {
    if (!(count >= 1)) throw new RangeError("There is nothing to draw from.");
    const choice = chooser(count, kind);
    drawn.choices.push(choice);
    return choice;
  }

  const draws: Draws = {
    int(min, max) {
      const start = simplestIn(min, max);
      const choice = choose(max - min + 1);
      return start + choice <= max ? start + choice : max - choice;
    },
    pick: (options) => options[choose(options.length)],
    array(item, length = {}) {
      const bounds = typeof length === "number" ? { min: length, max: length } : length;
      requireKnown(bounds, ["min", "max"], "A length");
      const { min = 0, max = Math.max(min, 10) } = bounds;
      const lengthAt = drawn.choices.length;
      return Array.from({ length: min + choose(max - min + 1, "length") }, () => {
        const from = drawn.choices.length;
        const value = item();
        drawn.items.push({ from, to: drawn.choices.length, lengthAt });
        return value;
      });
    },
    numbers(length) {
      const rangeAt = drawn.choices.length;
      const [least, most] = NUMBER_RANGES[choose(NUMBER_RANGES.length, "turn")];
      const values = draws.array(() => draws.int(least, most), length);
      // A check may well change the array that it is given.
      drawn.numbers.push({ rangeAt, values: [...values] });
      return values;
    },
    increasing(length) {
      // One choice seeds all the gaps, or shrinking a long array would be slow and make it even.
      const random = seededRandom(choose(1000, "spread"));
      const places = draws.array(() => 0, length);
      let value = -Math.floor(random() * 10 * places.length);
      // Most gaps are small, and a few are as large as all the rest together.
      const gap = (): number => Math.min(1 / (1 - random()) ** 2, 10 * places.length ** 1.5, 1e5);
      return places.map(() => (value += 1 + Math.floor(gap() + 3 * random())));
    },
    word: (length = { min: 1, max: 8 }, letters = "abcdefghijklmnopqrstuvwxyz") =>
      draws.array(() => draws.pick(letters), length).join(""),
    shuffle(values) {
      const rest = [...values];
      return values.map(() => rest.splice(choose(rest.length), 1)[0]);
    },
  };
  return { draws, drawn };
}
