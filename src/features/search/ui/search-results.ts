import type { LanguageName } from "../../../machine/request.ts";
import { LANGUAGE_NAMES, readerLanguage } from "../../../ui/language.ts";
import { link } from "../../../ui/link.ts";

interface Section {
  title: string;
  url: string;
  /** HTML that Pagefind has escaped, with the matches in `<mark>`. */
  excerpt: string;
  locations: number[];
}

interface Found {
  url: string;
  meta: { title?: string; chapter?: string };
  sub_results: Section[];
}

interface Pagefind {
  options(options: { baseUrl: string; basePath: string; excerptLength: number }): Promise<void>;
  search(
    query: string,
    options: { filters: { language: LanguageName } },
  ): Promise<{ results: { data(): Promise<Found> }[] }>;
}

const MOST_PAGES = 12;
const MOST_SECTIONS = 2;

let loading: Promise<Pagefind> | undefined;
let failures = 0;

async function loadPagefind(): Promise<Pagefind> {
  const basePath = link("/pagefind/");
  // A browser remembers an import that failed, so each new try needs a new address.
  const address = `${basePath}pagefind.js${failures > 0 ? `?try=${failures}` : ""}`;
  const loaded: Pagefind = await import(/* @vite-ignore */ address);
  await loaded.options({ baseUrl: link("/"), basePath, excerptLength: 22 });
  return loaded;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const withoutLanguage = (url: string): string => url.replace(/\?language=\w+/, "");

/** `other` is the language of a page that matches only when it is not in the reader's. */
function entry({ url, meta, sub_results: sections }: Found, other?: LanguageName): HTMLElement {
  const hrefOf = (address: string): string => (other ? address : withoutLanguage(address));
  const best = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  const shown = sections.filter((section) => best.indexOf(section) < MOST_SECTIONS);
  const excerpt = (section: Section) =>
    element("span", { className: "search-excerpt", innerHTML: section.excerpt });
  const heading = element(
    "span",
    { className: "search-title" },
    element("strong", {}, meta.title ?? url),
    element(
      "small",
      {},
      ` ${[meta.chapter, other && `in ${LANGUAGE_NAMES[other]}`].filter(Boolean).join(", ")}`,
    ),
  );
  const isOpening = (section: Section) => !section.url.includes("#");
  return element(
    "li",
    {},
    element("a", { href: hrefOf(url) }, heading, ...shown.filter(isOpening).map(excerpt)),
    ...shown
      .filter((section) => !isOpening(section))
      .map((section) =>
        element(
          "a",
          { href: hrefOf(section.url), className: "search-section" },
          section.title,
          " ",
          excerpt(section),
        ),
      ),
  );
}

/** List items for the pages that match, and a sentence that sums them up. */
export async function search(query: string): Promise<{ items: HTMLElement[]; summary: string }> {
  try {
    const pagefind = await (loading ??= loadPagefind());
    const find = async (language: LanguageName, most: number) => {
      const { results } = await pagefind.search(query, { filters: { language } });
      const pages = await Promise.all(results.slice(0, most).map((result) => result.data()));
      return { pages, count: results.length };
    };
    const own = await find(readerLanguage(), MOST_PAGES);
    const items = own.pages.map((page) => entry(page));
    let { count } = own;
    if (count < MOST_PAGES && "cpp" in document.documentElement.dataset) {
      const other = readerLanguage() === "cpp" ? "typescript" : "cpp";
      const listed = own.pages.map(({ url }) => withoutLanguage(url));
      const more = await find(other, 2 * MOST_PAGES);
      const fresh = more.pages.filter(({ url }) => !listed.includes(withoutLanguage(url)));
      items.push(...fresh.map((page) => entry(page, other)));
      count += fresh.length + more.count - more.pages.length;
    }
    let summary = count === 1 ? "1 page matches." : `${count} pages match.`;
    if (count === 0) summary = `Nothing matches “${query}”.`;
    if (count > MOST_PAGES) summary = `The best ${MOST_PAGES} of ${count} pages.`;
    return { items: items.slice(0, MOST_PAGES), summary };
  } catch (error) {
    loading = undefined;
    failures++;
    throw error;
  }
}
