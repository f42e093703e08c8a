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
const SYMBOL = /[[\]*&<>=+%~^²]|\w\([^)]/;

/** What was typed, piece by piece, without the fillers unless it has nothing else. */
export function piecesOf(typed: string): string[] {
  const all = typed
    .replace(/["“”?]/g, " ")
    .replace(/>>|<<|\bstd(?=::)/g, " $& ")
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, MOST_PIECES);
  const isFiller = (piece: string) => /^c\+\+$/i.test(piece) || FILLERS.has(fold(piece).replace("'", ""));
  const telling = all.filter((piece) => !isFiller(piece));
  return telling.length > 0 ? telling : all;
}

export function readQuery(typed: string): Query {
  const pieces = piecesOf(typed);
  const parts = pieces.flatMap((piece): Part[] => {
    if (SYMBOL.test(piece)) return fold(piece) ? [{ code: fold(piece) }] : [];
    return wordsIn(piece)
      .filter((word, _, all) => all.length === 1 || !FILLERS.has(word))
      .map(british)
      .map((word) => ({ word, roots: rootsOf(word) }));
  });
  const plain = pieces.filter((piece) => !SYMBOL.test(piece)).join(" ");
  // The index holds no single letter of a longer name, and holds `a.toSorted` as "to" and "sorted".
  const spellings = [wordsIn(splitCamelCase(plain)), wordsIn(plain).map(british)].map((words) =>
    words.filter(({ length }) => length > 1).join(" "),
  );
  return { parts, isQuoted: /^["“].+["”]$/.test(typed.trim()), spellings: [...new Set(spellings)] };
}
