/** Looks a query up in the glossary, which knows what else students call a thing. */
import { nearest } from "../../../library/nearest.ts";
import { hasOneSense, namesOf, type Term } from "../../glossary/index.ts";
import { isFiller, piecesOf } from "./query.ts";
import { british, fold, singulars } from "./words.ts";

/** A term, with the names of its lesson and chapter. */
export type ListedTerm = Term & { title: string; chapter: string };

/** A term, and one of its names or search words. */
export interface Naming {
  term: ListedTerm;
  name: string;
}

const SHORTEST_START = 3;
const SHORTEST_MISSPELLING = 5;

const splitUp = (text: string): string[] =>
  piecesOf(text.replace(/(?<=[\p{L}\p{N}])[-_](?=[\p{L}\p{N}])/gu, " "));

/**
 * Spaces and hyphens make no difference, so "seg fault" is "segfault". Symbols do. Only fillers
 * in the middle are dropped, since "in place" is not "place".
 */
function keyOf(pieces: string[]): string {
  const telling = pieces.filter((it, at) => at === 0 || at === pieces.length - 1 || !isFiller(it));
  return british(fold(telling.join(" "))).replace(/'|::| /g, "");
}

/** By key. A term's own name comes before the words that only lead to another. */
function namingsOf(terms: ListedTerm[]): Map<string, Naming[]> {
  const namings = [
    ...terms.map((term) => ({ term, name: namesOf(term)[0] })),
    ...terms.flatMap((term) =>
      [...term.otherNames, ...term.searchWords].map((name) => ({ term, name })),
    ),
  ];
  return Map.groupBy(namings, ({ name }) => keyOf(splitUp(name)));
}

/**
 * The names in a query, the longest at each place, each with every term that it may mean.
 * `hasMore` is whether any word but a filler is left over.
 */
export function namesIn(
  typed: string,
  terms: ListedTerm[],
): { names: Naming[][]; hasMore: boolean } {
  const namings = namingsOf(terms);
  const pieces = splitUp(typed);
  const names: Naming[][] = [];
  let hasMore = false;
  for (let start = 0; start < pieces.length;) {
    const rest = pieces.slice(start);
    const meanings = rest.map((_, last) =>
      [...new Set(singulars(keyOf(rest.slice(0, last + 1))))].flatMap(
        (key) => namings.get(key) ?? [],
      ),
    );
    const last = meanings.findLastIndex(({ length }) => length > 0);
    if (last >= 0) names.push(meanings[last]);
    else hasMore ||= !isFiller(rest[0]);
    start += Math.max(last, 0) + 1;
  }
  return { names, hasMore };
}

export function termsBegun(typed: string, terms: ListedTerm[]): ListedTerm[] {
  const start = keyOf(splitUp(typed));
  if (start.length < SHORTEST_START) return [];
  return terms
    .filter((term) => namesOf(term).some((name) => keyOf(splitUp(name)).startsWith(start)))
    .sort((a, b) => a.name.length - b.name.length);
}

/** What to try in place of a query that finds nothing: a name that it misspells, or its longest. */
export function suggest(typed: string, terms: ListedTerm[]): string | undefined {
  const namings = namingsOf(terms);
  const key = keyOf(splitUp(typed).filter((piece) => !isFiller(piece)));
  const meant = key.length >= SHORTEST_MISSPELLING && nearest(key, [...namings.keys()]);
  if (meant) return namings.get(meant)?.[0].name;
  return namesIn(typed, terms)
    .names.map(([first]) => first)
    .filter(({ term, name }) => hasOneSense(term, name))
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length)[0];
}
