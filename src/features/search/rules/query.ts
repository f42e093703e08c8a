import { british, FILLERS, fold, rootsOf, splitCamelCase, wordsIn } from "./words.ts";

/** A word, in any of its forms, or code that must be there symbol for symbol. */
export type Part = { word: string; roots: string[] } | { code: string };

export interface Query {
  parts: Part[];
  /** Whether the parts must follow one another. */
  isQuoted: boolean;
  /** The words to ask the index for, as it may have them spelt. An empty one asks for every page. */
  spellings: string[];
}

const MOST_PIECES = 16;
const MOST_LETTERS = 200;
const SYMBOL = /[[\]*&<>=+%~^²]|\w\([^)]/;

export const isFiller = (piece: string): boolean =>
  /^c\+\+$/i.test(piece) || FILLERS.has(fold(piece).replace("'", ""));

export const piecesOf = (typed: string): string[] =>
  typed
    .slice(0, MOST_LETTERS)
    .replace(/["“”?]|(?<=[\p{L})])[,.!:](?=\s|$)/gu, " ")
    .replace(/>>|<<|\bstd(?=::)/g, " $& ")
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, MOST_PIECES);

/** Fillers are left out, unless they are in quotes or there is nothing else. */
export function readQuery(typed: string): Query {
  const isQuoted = /^["“].+["”]$/.test(typed.trim());
  const all = piecesOf(typed);
  const pieces = isQuoted || all.every(isFiller) ? all : all.filter((piece) => !isFiller(piece));
  const parts = pieces.flatMap((piece): Part[] => {
    if (SYMBOL.test(piece)) return fold(piece) ? [{ code: fold(piece) }] : [];
    return wordsIn(piece)
      .filter((word, _, words) => isQuoted || words.length === 1 || !FILLERS.has(word))
      .map(british)
      .map((word) => ({ word, roots: rootsOf(word) }));
  });
  const plain = pieces.filter((piece) => !SYMBOL.test(piece)).join(" ");
  // The index holds no single letter of a longer name, and holds `a.toSorted` as "to" and "sorted".
  const spellings = [wordsIn(splitCamelCase(plain)), wordsIn(plain).map(british)].map((words) =>
    words.filter(({ length }) => length > 1).join(" "),
  );
  return { parts, isQuoted, spellings: [...new Set(spellings)] };
}
