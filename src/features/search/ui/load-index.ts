import type { LanguageName } from "../../../machine/request.ts";
import { link } from "../../../ui/link.ts";
import type { Index, ListedTerms } from "../rules/find.ts";
import type { IndexedPage } from "../rules/match.ts";

interface Pagefind {
  options(options: { baseUrl: string; basePath: string }): Promise<void>;
  search(
    query: string | null,
    options: { filters: { language: LanguageName } },
  ): Promise<{ results: { data(): Promise<IndexedPage> }[] }>;
}

async function loadPagefind(failures: number): Promise<Pagefind> {
  const basePath = link("/pagefind/");
  // A browser remembers an import that failed, so each new try needs a new address.
  const address = `${basePath}pagefind.js${failures > 0 ? `?try=${failures}` : ""}`;
  const loaded: Pagefind = await import(/* @vite-ignore */ address);
  await loaded.options({ baseUrl: "/", basePath });
  return loaded;
}

async function loadTerms(): Promise<ListedTerms> {
  const response = await fetch(link("/glossary/terms.json"));
  if (!response.ok) throw new Error(`The glossary could not be fetched: ${response.status}.`);
  return response.json();
}

export async function loadIndex(failures: number): Promise<Index> {
  const [pagefind, terms] = await Promise.all([loadPagefind(failures), loadTerms()]);
  return {
    terms,
    async pages(words, language) {
      const { results } = await pagefind.search(words || null, { filters: { language } });
      return Promise.all(results.map((result) => result.data()));
    },
  };
}
