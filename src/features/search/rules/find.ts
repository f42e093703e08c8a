import type { LanguageName } from "../../../machine/request.ts";
import { namesOf, pathOf } from "../../glossary/index.ts";
import { matchPages, type Excerpt, type IndexedPage } from "./match.ts";
import { readQuery } from "./query.ts";
import { termsBegun, termsNamed, type ListedTerm } from "./terms.ts";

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

async function findIn(language: LanguageName, typed: string, index: Index): Promise<Result[]> {
  const inText = async (text: string) => {
    const query = readQuery(text);
    const pages: IndexedPage[] = [];
    for (const words of query.parts.length > 0 ? query.spellings : [])
      pages.push(...(await index.pages(words, language)));
    return matchPages(query, distinct(pages, ({ url }) => url));
  };
  const { matches, isUnfinished } = await inText(typed);
  const all = index.terms[language] ?? [];
  const named = termsNamed(typed, all);
  const terms = named.length === 0 && isUnfinished ? termsBegun(typed, all) : named;
  // A word that names a term is finished: "ub" is not the start of anything.
  if (named.length > 0 && isUnfinished) matches.length = 0;
  // Other lessons use the book's own name for it.
  for (const term of named.slice(0, 1)) {
    const [name] = namesOf(term);
    if (term.everywhere ?? name.includes(" ")) matches.push(...(await inText(`"${name}"`)).matches);
  }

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
  for (const language of [reader, ...others]) results.push(...(await findIn(language, typed, index)));
  return distinct(results, ({ path }) => path);
}
