import { seededRandom } from "../trace/random.ts";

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
  word(length?: Length, letters?: string): string;
  shuffle<T>(values: readonly T[]): T[];
}

/** Exact, or between two bounds. */
export type Length = number | { min?: number; max?: number };

export interface Drawn {
  choices: number[];
  /** The choices behind each array item, and the one that gave that array its length. */
  items: { from: number; to: number; lengthAt: number }[];
}

/** Supplies a choice below `count`. */
export type Chooser = (count: number, kind: "value" | "length") => number;

/** `growth` runs from 0 for the first case to 1 for the last. */
export function randomChooser(seed: number, growth: number): Chooser {
  const random = seededRandom(seed);
  const below = (count: number): number => Math.floor(random() * count);
  // Early cases, and every third one, use few distinct values, so that repeats are met.
  const narrow = growth < 0.25 || seed % 3 === 0;
  return (count, kind) => {
    if (kind === "length") {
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
  const drawn: Drawn = { choices: [], items: [] };
  function choose(count: number, kind: "value" | "length" = "value"): number {
    if (!(count >= 1)) throw new RangeError("There is nothing to draw from.");
    const choice = chooser(count, kind);
    drawn.choices.push(choice);
    return choice;
  }

  const draws: Draws = {
    int(min, max) {
      // Upwards from 1, then downwards from 0: small positive numbers are the easiest to read.
      const start = Math.min(Math.max(1, min), max);
      const choice = choose(max - min + 1);
      return start + choice <= max ? start + choice : max - choice;
    },
    pick: (options) => options[choose(options.length)],
    array(item, length = {}) {
      const bounds = typeof length === "number" ? { min: length, max: length } : length;
      const { min = 0, max = Math.max(min, 10) } = bounds;
      const lengthAt = drawn.choices.length;
      return Array.from({ length: min + choose(max - min + 1, "length") }, () => {
        const from = drawn.choices.length;
        const value = item();
        drawn.items.push({ from, to: drawn.choices.length, lengthAt });
        return value;
      });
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

/**
 * How many fair draws show each of `outcomes` equally likely results, but for a chance below one
 * in a thousand million.
 */
export function enoughDraws(outcomes: number): number {
  return Math.ceil(outcomes * Math.log(outcomes * 1e9));
}
