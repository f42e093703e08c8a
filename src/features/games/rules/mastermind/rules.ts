import { countsFor as score, type Score } from "../../../../library/mastermind.ts";
import type { Guessing } from "../words/word-game.ts";

export { score, type Score };

/** `SIZE` and `LETTERS` in the assignment. */
export interface Shape {
  size: number;
  letters: number;
}

export const RANGES = { size: [1, 12], letters: [1, 26], limit: [1, 99] } as const;

/** A game in which the player breaks the computer's code. */
export interface CodeGame extends Guessing {
  letters: number;
  limit?: number;
}

export interface Turn extends Score {
  guess: string;
}

/** A game in which the computer breaks the player's code. */
export interface ReverseGame extends Shape {
  turns: Turn[];
  /** Whether the player left Mastermind this way round. */
  shown: boolean;
}

export function isInRange(value: unknown, setting: keyof typeof RANGES): value is number {
  const [least, most] = RANGES[setting];
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

export function alphabetOf(letters: number): string[] {
  return Array.from({ length: letters }, (_, i) => String.fromCharCode(65 + i));
}

export function isCode(code: unknown, { size, letters }: Shape): code is string {
  if (typeof code !== "string" || code.length !== size) return false;
  return [...code].every((letter) => alphabetOf(letters).includes(letter));
}

export function randomCode({ size, letters }: Shape, random = Math.random): string {
  const alphabet = alphabetOf(letters);
  return Array.from({ length: size }, () => alphabet[Math.floor(random() * letters)]).join("");
}

/** Whether `code` would have earned the score that `turn` was given. */
export function fits(code: string, turn: Turn): boolean {
  const { rightLetters, rightPlace } = score(code, turn.guess);
  return rightLetters === turn.rightLetters && rightPlace === turn.rightPlace;
}

/** Why no guess at any code could earn this score, if none could. */
export function checkScore({ rightLetters, rightPlace }: Score, size: number): string | undefined {
  if (rightPlace > rightLetters) {
    return "“Right letters” includes those in the right place, so it cannot be the smaller count.";
  }
  if (rightLetters === size && rightPlace === size - 1) {
    return "If every letter is right, a single one cannot be out of place: it has nowhere else to go.";
  }
  return undefined;
}
