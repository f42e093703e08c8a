/**
 * Decides which of Pagefind's pages really hold a query. For a word that it lacks, Pagefind takes
 * the longest word that begins it, so "ifstream" finds "if", or else drops it from the query. It
 * also ignores symbols, and takes "cin" for the start of "cinema". None of that can be turned off.
 */
import type { Part, Query } from "./query.ts";
import { british, FILLERS, fold, rootsOf, splitCamelCase, wordsIn } from "./words.ts";

/** A page as Pagefind stores it. A `location` counts the words of `content`. */
export interface IndexedPage {
  url: string;
  content: string;
  meta: { title?: string; chapter?: string };
  anchors: { element: string; id: string; text?: string; location: number }[];
}

export interface Excerpt {
  /** Absent for the opening of a page. */
  heading?: { id: string; text: string };
  words: { text: string; isMatch: boolean }[];
}

export interface Match {
  page: IndexedPage;
  excerpts: Excerpt[];
}

export interface Matches {
  /** The pages that hold the parts near one another, the best first. */
  matches: Match[];
  /** Every page that holds them all, however far apart. */
  holders: IndexedPage[];
  /** Whether the last word was taken as still being typed, because no page has it whole. */
  isUnfinished: boolean;
}

const MOST_EXCERPTS = 2;
const EXCERPT_LENGTH = 22;
const LEAD_IN = 6;
const ELLIPSIS = { text: "…", isMatch: false };
/** Words further apart than this are seldom about one thing. */
const NEAR = 12;

/** What stands between two spaces. */
interface Token {
  text: string;
  folded: string;
  words: string[];
  roots: string[];
}

const known = new Map<string, Token>();

function tokenOf(text: string): Token {
  let token = known.get(text);
  if (!token) {
    const words = [...new Set([...wordsIn(text), ...wordsIn(splitCamelCase(text))])].map(british);
    const roots = [...words, ...wordsIn(text.replace(/['’]s\b/, ""))].flatMap(rootsOf);
    known.set(text, (token = { text, folded: fold(text), words, roots }));
  }
  return token;
}

const tokensOf = (text: string): Token[] => text.split(/\s+/).map(tokenOf);

type Test = (token: Token) => boolean;

const whole = (part: Part): Test =>
  "code" in part
    ? ({ folded }) => folded.includes(part.code)
    : ({ roots }) => roots.some((root) => part.roots.includes(root));

const begun = (part: Part): Test =>
  "code" in part ? whole(part) : ({ words }) => words.some((word) => word.startsWith(part.word));

const isFiller = ({ words }: Token): boolean => words.every((word) => FILLERS.has(word));

/** Where the parts follow one another, fillers apart. Several may lie in one token: "push_back". */
function phrasesIn(tokens: Token[], [first, ...rest]: Test[]): number[][] {
  return tokens.flatMap((token, start) => {
    if (!first(token)) return [];
    const places = [start];
    for (const test of rest) {
      let at = places[places.length - 1];
      if (!test(tokens[at])) at++;
      while (tokens[at] && !test(tokens[at]) && isFiller(tokens[at])) at++;
      if (!tokens[at] || !test(tokens[at])) return [];
      places.push(at);
    }
    return [places];
  });
}

/** Where a part has all the others near it. */
function clustersIn(tokens: Token[], tests: Test[]): number[] {
  const places = tests.map((test) => tokens.flatMap((token, at) => (test(token) ? at : [])));
  return [...new Set(places.flat())]
    .filter((at) => places.every((own) => own.some((other) => Math.abs(other - at) <= NEAR)))
    .sort((a, b) => a - b);
}

/** From the sections that have the most of the `places`, in the page's order. */
function excerptsOf({ anchors }: IndexedPage, tokens: Token[], places: number[]): Excerpt[] {
  const headings = anchors.filter(({ element, text }) => /^h[2-6]$/.test(element) && text);
  const sections = [
    ...new Set(places.map((at) => headings.findLastIndex((it) => it.location <= at))),
  ].map((index) => {
    const [heading, end] = [headings[index], headings[index + 1]?.location ?? tokens.length];
    const top = heading?.location ?? 0;
    return { heading, top, end, own: places.filter((at) => at >= top && at < end) };
  });
  const best = sections.toSorted((a, b) => b.own.length - a.own.length).slice(0, MOST_EXCERPTS);
  return sections
    .filter((section) => best.includes(section))
    .map(({ heading, top, end, own }) => {
      const body = top + (heading?.text ? tokensOf(heading.text.trim()).length : 0);
      const start = Math.max(body, (own.find((at) => at >= body) ?? body) - LEAD_IN);
      const words = tokens
        .slice(start, Math.min(end, start + EXCERPT_LENGTH))
        .map(({ text }, offset) => ({ text, isMatch: own.includes(start + offset) }));
      if (start > body) words.unshift(ELLIPSIS);
      if (start + EXCERPT_LENGTH < end) words.push(ELLIPSIS);
      return { heading: heading && { id: heading.id, text: heading.text ?? "" }, words };
    });
}

export function matchPages({ parts, isQuoted }: Query, pages: IndexedPage[]): Matches {
  const last = parts.at(-1);
  if (!last) return { matches: [], holders: [], isUnfinished: false };
  const texts = pages.map((page) => ({ page, tokens: tokensOf(page.content) }));
  const isUnfinished = !isQuoted && !texts.some(({ tokens }) => tokens.some(whole(last)));
  const tests = parts.map((part) => (part === last && isUnfinished ? begun(part) : whole(part)));
  const hasAll = (tokens: Token[]): boolean => tests.every((test) => tokens.some(test));

  const holders = texts.filter(({ tokens }) => hasAll(tokens));
  const ranked = holders.flatMap(({ page, tokens }) => {
    const phrases = phrasesIn(tokens, tests);
    if (isQuoted && phrases.length === 0) return [];
    // What the title says holds for the whole page.
    const title = tokensOf(page.meta.title ?? "");
    const inTitle = Number(hasAll(title));
    const others = tests.filter((test) => !title.some(test));
    const places = phrases.length > 0 ? phrases.flat() : clustersIn(tokens, others);
    if (places.length === 0 && !inTitle) return [];
    const inHeading = Number(page.anchors.some(({ text }) => text && hasAll(tokensOf(text))));
    const excerpts = excerptsOf(page, tokens, places);
    return { page, excerpts, inTitle, inHeading, uses: phrases.length };
  });
  // Ties keep Pagefind's order.
  ranked.sort((a, b) => b.inTitle - a.inTitle || b.inHeading - a.inHeading || b.uses - a.uses);
  const matches = ranked.map(({ page, excerpts }) => ({ page, excerpts }));
  return { matches, holders: holders.map(({ page }) => page), isUnfinished };
}
