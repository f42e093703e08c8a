import { makeInput, SHAPES, type Shape } from "../../../trace/inputs.ts";
import { seededRandom } from "../../../trace/random.ts";

/** The same shape, size and seed always give the same input, whichever sort asks. */
export function labInput(shape: Shape, size: number, seed = 1): number[] {
  return makeInput(shape, size, seededRandom(seed));
}

/** Every way to order `length` values, ties included: [1, 1], [1, 2] and [2, 1] for two. */
export function orderings(length: number): number[][] {
  let lists: number[][] = [[]];
  for (let filled = 0; filled < length; filled++) {
    lists = lists.flatMap((list) => Array.from({ length }, (_, value) => [...list, value + 1]));
  }
  return lists.filter((list) => new Set(list).size === Math.max(0, ...list));
}

export const EXHAUSTIVE_LENGTH = 4;
const LONGER_LENGTHS = [5, 6, 7, 8, 11, 16, 17, 33, 64];

/** Lists of whole numbers from 0 up, shortest first. */
export function ordinaryInputs(): number[][] {
  const short = Array.from({ length: EXHAUSTIVE_LENGTH + 1 }, (_, length) => orderings(length));
  // These catch values compared as text, and 0 taken to mean "nothing".
  const traps = [[0], [1, 0], [0, 1], [10, 9], [9, 10], [100, 20, 3], [2, 0, 1, 0]];
  const longer = LONGER_LENGTHS.flatMap((length) => [
    ...(Object.keys(SHAPES) as Shape[]).map((shape) => labInput(shape, length, length)),
    labInput("random", length, length + 100),
    new Array<number>(length).fill(1),
  ]);
  return [...short.flat(), ...traps, ...longer].sort((a, b) => a.length - b.length);
}

/** A sort may turn these down with good reason, as counting sort does. */
export const UNUSUAL_INPUTS = [
  [-1],
  [0.5],
  [-1, -2],
  [1, -1],
  [0.5, 0.25],
  [1_000_000, 1],
  [3, -2, 0, 2.5, -7, -2],
];
