import { LANGUAGE_NAMES, readerLanguage } from "../../../ui/language.ts";
import { link } from "../../../ui/link.ts";
import { find, type Index, type Result } from "../rules/find.ts";
import type { Excerpt } from "../rules/match.ts";
import { suggest, type ListedTerm } from "../rules/terms.ts";
import { loadIndex } from "./load-index.ts";

const MOST_PAGES = 12;

let loading: Promise<Index> | undefined;
let failures = 0;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const excerptOf = ({ words }: Excerpt): HTMLElement =>
  element(
    "span",
    { className: "search-excerpt" },
    ...words.flatMap(({ text, isMatch }) => [isMatch ? element("mark", {}, text) : text, " "]),
  );

const definitionOf = ({ name, definition }: ListedTerm): HTMLElement =>
  element(
    "span",
    { className: "search-excerpt" },
    element("mark", {}, name),
    ": ",
    ...definition.split("`").map((part, at) => (at % 2 === 1 ? element("code", {}, part) : part)),
  );

function entry({ path, title, chapter, language, term, excerpts }: Result): HTMLElement {
  const isOther = language !== readerLanguage();
  const hrefOf = (anchor?: string): string =>
    link(path) + (isOther ? `?language=${language}` : "") + (anchor ? `#${anchor}` : "");
  const about = isOther ? language : term?.about;
  const place = [chapter, about && `in ${LANGUAGE_NAMES[about]}`].filter(Boolean).join(", ");
  const heading = element(
    "span",
    { className: "search-title" },
    element("strong", {}, title),
    element("small", {}, ` ${place}`),
  );
  const opening = term ? [definitionOf(term)] : excerpts.filter((it) => !it.heading).map(excerptOf);
  const sections = excerpts.flatMap((excerpt) => {
    if (!excerpt.heading) return [];
    const properties = { href: hrefOf(excerpt.heading.id), className: "search-section" };
    return element("a", properties, excerpt.heading.text, " ", excerptOf(excerpt));
  });
  return element(
    "li",
    {},
    element("a", { href: hrefOf(term?.section) }, heading, ...opening),
    ...sections,
  );
}

function offer(query: string): HTMLElement {
  const button = element("button", { type: "button", value: query }, `Search for “${query}”`);
  return element("li", {}, button);
}

/** List items for the pages that match, and a sentence that sums them up. */
export async function search(query: string): Promise<{ items: HTMLElement[]; summary: string }> {
  try {
    const index = await (loading ??= loadIndex(failures));
    const results = await find(query, readerLanguage(), index);
    const count = results.length;
    if (count === 0) {
      const other = suggest(query, index.terms[readerLanguage()] ?? []);
      return { items: other ? [offer(other)] : [], summary: `Nothing matches “${query}”.` };
    }
    let summary = count === 1 ? "1 page matches." : `${count} pages match.`;
    if (count > MOST_PAGES) summary = `The best ${MOST_PAGES} of ${count} pages.`;
    return { items: results.slice(0, MOST_PAGES).map(entry), summary };
  } catch (error) {
    loading = undefined;
    failures++;
    throw error;
  }
}
