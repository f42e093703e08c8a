import { lettersOf } from "./letters.ts";

export const WORD_LENGTH = 4;
export const ATTEMPTS = 5;

/** The letters of `guess` that are in the right place, with `*` for the others. */
export function progress(secret: string, guess: string): string {
  const wanted = lettersOf(secret);
  return lettersOf(guess)
    .map((letter, i) => (letter === wanted[i] ? letter : "*"))
    .join("");
}
