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
  search(query: string): Promise<{ results: { data(): Promise<Found> }[] }>;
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

function entry({ url, meta, sub_results: sections }: Found): HTMLElement {
  const best = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  const shown = sections.filter((section) => best.indexOf(section) < MOST_SECTIONS);
  const excerpt = (section: Section) =>
    element("span", { className: "search-excerpt", innerHTML: section.excerpt });
  const heading = element(
    "span",
    { className: "search-title" },
    element("strong", {}, meta.title ?? url),
    element("small", {}, ` ${meta.chapter ?? ""}`),
  );
  const isOpening = (section: Section) => !section.url.includes("#");
  return element(
    "li",
    {},
    element("a", { href: url }, heading, ...shown.filter(isOpening).map(excerpt)),
    ...shown
      .filter((section) => !isOpening(section))
      .map((section) =>
        element(
          "a",
          { href: section.url, className: "search-section" },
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
    const { results } = await pagefind.search(query);
    const found = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
    const count = results.length;
    let summary = count === 1 ? "1 page matches." : `${count} pages match.`;
    if (count === 0) summary = `Nothing matches “${query}”.`;
    if (count > MOST_PAGES) summary = `The best ${MOST_PAGES} of ${count} pages.`;
    return { items: found.map(entry), summary };
  } catch (error) {
    loading = undefined;
    failures++;
    throw error;
  }
}
