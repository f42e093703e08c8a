import type { LanguageName } from "../../../machine/request.ts";
import { hasOneSense, namesOf, pathOf } from "../../glossary/index.ts";
import { matchPages, type Excerpt, type IndexedPage, type Match } from "./match.ts";
import { readQuery } from "./query.ts";
import { namesIn, termsBegun, type ListedTerm } from "./terms.ts";

export type ListedTerms = Partial<Record<LanguageName, ListedTerm[]>>;

export interface Index {
  /** For each language that the book offers. */
  terms: ListedTerms;
  /** The pages that may hold these words, or every page if there are none. */
  pages(words: string, language: LanguageName): Promise<IndexedPage[]>;
}

export interface Result {
  /** The page's, from the book's root. */
  path: string;
  title: string;
  chapter?: string;
  language: LanguageName;
  /** A term that the query names, and that this page teaches. */
  term?: ListedTerm;
  excerpts: Excerpt[];
}

/** The first of each page. */
function distinct<T>(items: T[], pageOf: (item: T) => string): T[] {
  return items.filter((item, at) => items.findIndex((it) => pageOf(it) === pageOf(item)) === at);
}

/** The terms that a query names, and the pages whose text holds it. */
async function lookUp(
  language: LanguageName,
  typed: string,
  index: Index,
): Promise<{ terms: ListedTerm[]; matches: Match[] }> {
  const inText = async (text: string) => {
    const query = readQuery(text);
    const pages: IndexedPage[] = [];
    for (const words of query.parts.length > 0 ? query.spellings : [])
      pages.push(...(await index.pages(words, language)));
    return matchPages(
      query,
      distinct(pages, ({ url }) => url),
    );
  };
  const all = index.terms[language] ?? [];
  const { names, hasMore } = namesIn(typed, all);
  if (names.length === 1 && !hasMore) {
    // Pages may have the name that was typed, or the book's own.
    const [{ term, name }] = names[0];
    const [own] = namesOf(term);
    const matches: Match[] = [];
    for (const phrase of new Set(hasOneSense(term, own) ? [name, own] : [name]))
      matches.push(...(await inText(`"${phrase}"`)).matches);
    return { terms: names[0].map((naming) => naming.term), matches };
  }
  const { matches, holders, isUnfinished } = await inText(typed);
  // "Why does my program segfault" is about a term, but "binary search tree" is not.
  const fits = ({ lessonId }: ListedTerm): boolean =>
    !hasMore || holders.some(({ url }) => url.startsWith(`/${lessonId}/`));
  const named = names.flat().filter(({ term, name }) => hasOneSense(term, name) && fits(term));
  const begun = isUnfinished || matches.length === 0 ? termsBegun(typed, all) : [];
  return { terms: [...begun, ...named.map(({ term }) => term)], matches };
}

async function findIn(language: LanguageName, typed: string, index: Index): Promise<Result[]> {
  const { terms, matches } = await lookUp(language, typed, index);
  const pages = matches.map(({ page: { url, meta }, excerpts }) => {
    const path = url.split("?")[0];
    return { path, title: meta.title ?? path, chapter: meta.chapter, language, excerpts };
  });
  const lessons = terms.map((term) => {
    const [path] = pathOf(term).split("#");
    const { excerpts = [] } = pages.find((page) => page.path === path) ?? {};
    const others = excerpts.filter(({ heading }) => heading && heading.id !== term.section);
    return { path, title: term.title, chapter: term.chapter, language, term, excerpts: others };
  });
  return [...lessons, ...pages];
}

/** Lessons that teach what was typed, then pages that mention it, and last the other language's. */
export async function find(typed: string, reader: LanguageName, index: Index): Promise<Result[]> {
  const others = (Object.keys(index.terms) as LanguageName[]).filter((each) => each !== reader);
  const results: Result[] = [];
  for (const language of [reader, ...others])
    results.push(...(await findIn(language, typed, index)));
  return distinct(results, ({ path }) => path);
}
