import { isWord, lettersOf, normalise } from "./rules/letters.ts";
import { canCoach } from "./rules/mastermind/coach.ts";
import {
  isCode,
  isInRange,
  type CodeGame,
  type ReverseGame,
  type Turn,
} from "./rules/mastermind/rules.ts";
import { MAX_TILES, type WordGame } from "./rules/words/word-game.ts";
import { isObject, type RecordKind } from "../../storage/record.ts";

/** A game that can also travel, before its first guess, as the fields of a class link. */
export interface GameKind<T> extends RecordKind<T> {
  toLink(game: T): unknown[];
  /** Gives data for `read` to check. */
  fromLink(fields: unknown[]): unknown;
}

function isListOf<T>(list: unknown, test: (item: unknown) => item is T): list is T[] {
  return Array.isArray(list) && list.every(test);
}

function isTidyWord(word: unknown): word is string {
  return typeof word === "string" && isWord(word) && word === normalise(word);
}

/** A game of Bird or modWordle, by the game's id. */
export const wordGames: GameKind<WordGame> = {
  name: "word-game",
  version: 1,
  read(data) {
    if (!isObject(data)) return undefined;
    const { secret, guesses, gaveUp, list, bundled, alphabet } = data;
    if (!isTidyWord(secret) || !isListOf(guesses, isTidyWord)) return undefined;
    if (typeof list !== "string" || typeof alphabet !== "string") return undefined;
    const length = lettersOf(secret).length;
    if (length > MAX_TILES || guesses.some((guess) => lettersOf(guess).length !== length)) {
      return undefined;
    }
    return { secret, guesses, gaveUp: gaveUp === true, list, bundled: bundled === true, alphabet };
  },
  toLink: ({ secret, list, bundled, alphabet }) => [secret, list, bundled, alphabet],
  fromLink: ([secret, list, bundled, alphabet]) => ({
    secret,
    list,
    bundled,
    alphabet,
    guesses: [],
  }),
};

/** A game of Mastermind, by the game's id. */
export const codeGames: GameKind<CodeGame> = {
  name: "code-game",
  version: 1,
  read(data) {
    if (!isObject(data) || typeof data.secret !== "string") return undefined;
    const { secret, guesses, gaveUp, letters } = data;
    const limit = data.limit ?? undefined;
    if (!isInRange(secret.length, "size") || !isInRange(letters, "letters")) return undefined;
    if (limit !== undefined && !isInRange(limit, "limit")) return undefined;
    const fitsShape = (code: unknown) => isCode(code, { size: secret.length, letters });
    if (!fitsShape(secret) || !isListOf(guesses, fitsShape)) return undefined;
    return { secret, guesses, gaveUp: gaveUp === true, letters, limit };
  },
  toLink: ({ secret, letters, limit }) => [secret, letters, limit ?? null],
  fromLink: ([secret, letters, limit]) => ({ secret, letters, limit, guesses: [] }),
};

/** A game of Mastermind in which the computer guesses, by the game's id. */
export const reverseGames: RecordKind<ReverseGame> = {
  name: "reverse-game",
  version: 1,
  read(data) {
    if (!isObject(data)) return undefined;
    const { size, letters, turns } = data;
    if (!isInRange(size, "size") || !isInRange(letters, "letters")) return undefined;
    const isCount = (count: unknown) => count === 0 || (isInRange(count, "size") && count <= size);
    const isTurn = (turn: unknown): turn is Turn =>
      isObject(turn) &&
      isCode(turn.guess, { size, letters }) &&
      isCount(turn.rightLetters) &&
      isCount(turn.rightPlace);
    if (!isListOf(turns, isTurn) || !canCoach({ size, letters })) return undefined;
    return { size, letters, turns, shown: data.shown === true };
  },
};

export interface OwnList {
  name: string;
  /** One word a line. */
  text: string;
}

/** A player's own word list, if it is small enough to keep, by the game's id. */
export const ownLists: RecordKind<OwnList> = {
  name: "word-list",
  version: 1,
  read: (data) =>
    isObject(data) && typeof data.name === "string" && typeof data.text === "string"
      ? { name: data.name, text: data.text }
      : undefined,
};
