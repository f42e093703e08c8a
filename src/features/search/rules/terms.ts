/** Looks a query up in the glossary, which knows what else students call a thing. */
import { namesOf, type Term } from "../../glossary/index.ts";
import { piecesOf } from "./query.ts";
import { british, fold, singulars } from "./words.ts";

/** A term, with the names of its lesson and chapter. */
export type ListedTerm = Term & { title: string; chapter: string };

const SHORTEST_START = 3;

/** Spaces and hyphens make no difference, so "seg fault" is "segfault". Symbols do. */
const keyOf = (name: string): string =>
  british(fold(piecesOf(name).join(" ")))
    .replace(/(?<=[\p{L}\p{N}])[-_](?=[\p{L}\p{N}])|'|::/gu, "")
    .replaceAll(" ", "");

const keysOf = (term: Term): string[] => [...namesOf(term), ...term.searchWords].map(keyOf);

/** Those of which this is the name come before those that it only leads to. */
export function termsNamed<T extends Term>(typed: string, terms: T[]): T[] {
  const wanted = singulars(keyOf(typed));
  const rank = (term: T): number => keysOf(term).findIndex((key) => wanted.includes(key));
  return terms.filter((term) => rank(term) >= 0).sort((a, b) => Math.sign(rank(a)) - Math.sign(rank(b)));
}

export function termsBegun<T extends Term>(typed: string, terms: T[]): T[] {
  const start = keyOf(typed);
  if (start.length < SHORTEST_START) return [];
  return terms
    .filter((term) => namesOf(term).some((name) => keyOf(name).startsWith(start)))
    .sort((a, b) => a.name.length - b.name.length);
}
