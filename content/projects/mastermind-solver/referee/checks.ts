// What the solver exercises' checks have in common.
import type { Tester } from "stepbook/checks";
import { allCodes, score } from "../score.ts";

export const CODES = allCodes(3, "ABC");

export function drawPossible(t: Tester): string[] {
  return t.shuffle(CODES).slice(0, t.int(1, 9)).sort();
}

export function largestPile(possible: string[], guess: string): number {
  const replies = possible.map((code) => score(code, guess));
  return Math.max(...replies.map((reply) => replies.filter((other) => other === reply).length));
}
