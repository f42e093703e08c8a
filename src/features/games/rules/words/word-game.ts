import { counted, lettersOf } from "../letters.ts";

/** The most on-screen keys beyond a to z. A list with more needs the device's own keyboard. */
export const MAX_KEYS = 60;
/** The longest word that a board will draw. */
export const MAX_TILES = 100;

/** What every game of guesses keeps. Everything on its board follows from this. */
export interface Guessing {
  secret: string;
  guesses: string[];
  gaveUp: boolean;
}

/** A game of Bird or modWordle. */
export interface WordGame extends Guessing {
  /** The name of the list that the secret came from. */
  list: string;
  bundled: boolean;
  /** The on-screen keys: "a" stands for all of a to z, and so does an empty alphabet. */
  alphabet: string;
}

export type Standing = "playing" | "won" | "lost" | "gave-up";

export function standingOf(game: Guessing, limit = Infinity): Standing {
  if (game.guesses.includes(game.secret)) return "won";
  if (game.guesses.length >= limit) return "lost";
  return game.gaveUp ? "gave-up" : "playing";
}

/** Why `guess` is refused, if it is. */
export function checkGuess(secret: string, guess: string): string | undefined {
  const wanted = lettersOf(secret).length;
  const given = lettersOf(guess).length;
  if (given === wanted) return undefined;
  if (given === 0) return `Type ${counted(wanted, "letter")} first.`;
  return `A guess needs ${counted(wanted, "letter")}, and that has ${given}. It did not count.`;
}

/** "3 to 6, 9 and 12". */
function describeLengths(lengths: number[]): string {
  const runs: number[][] = [];
  for (const length of lengths) {
    const run = runs.at(-1);
    if (run?.at(-1) === length - 1) run.push(length);
    else runs.push([length]);
  }
  const parts = runs.flatMap((run) =>
    run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String),
  );
  return new Intl.ListFormat("en-GB").format(parts);
}

/** Why `typed` will not do as the word length for a list with these lengths, if it will not. */
export function checkLength(typed: string, lengths: number[]): string | undefined {
  const longest = lengths[lengths.length - 1];
  const length = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  if (lengths.includes(length)) {
    return length > MAX_TILES ? `The board holds at most ${MAX_TILES} letters.` : undefined;
  }
  const problem =
    length < 1 || length > longest
      ? `The length must be a whole number from 1 to ${longest}.`
      : `No word has ${counted(length, "letter")}.`;
  return `${problem} This list has words of length ${describeLengths(lengths)}.`;
}
