/** What a test says of two elements, going by its operator and its result alone. */
import type { Comparator, Value } from "../state.ts";
import { ordinalOf, type ElementTest } from "./scan.ts";

/** What an element may still be, compared with another: a set of these bits. */
export const LESS = 1;
export const EQUAL = 2;
export const GREATER = 4;
export const ANY = LESS | EQUAL | GREATER;

export const SIGNS = ["?", "<", "=", "≤", ">", "≠", "≥", "?"];

const WHEN_TRUE: Record<Comparator, number> = {
  "<": LESS,
  "<=": LESS | EQUAL,
  ">": GREATER,
  ">=": GREATER | EQUAL,
  "===": EQUAL,
  "==": EQUAL,
  "!==": LESS | GREATER,
  "!=": LESS | GREATER,
};

export const mirrored = (bits: number): number =>
  (bits & EQUAL) | (bits & LESS ? GREATER : 0) | (bits & GREATER ? LESS : 0);

/** Of the test's first element to its second. A test of their remainders, say, shows nothing. */
export function relationIn(
  { operator, result, left, right, elements }: ElementTest,
  values: Map<number, Value>,
): number {
  const [first, second] = elements.map((identity) => ordinalOf(values.get(identity)));
  if (first === undefined || second === undefined) return ANY;
  let bits = result ? WHEN_TRUE[operator] : ANY & ~WHEN_TRUE[operator];
  const isDifference = left.identity === 0 || right.identity === 0;
  if (isDifference) {
    if ((left.identity === 0 ? left : right).value !== 0) return ANY;
    if (left.identity === 0) bits = mirrored(bits);
  } else if (typeof first === "number") {
    if (ordinalOf(left.value) !== first || ordinalOf(right.value) !== second) return ANY;
  }
  // Words may be compared without their case, or by a locale's rules.
  return bits & (first < second ? LESS : first > second ? GREATER : EQUAL) ? bits : ANY;
}
