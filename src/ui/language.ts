/**
 * The reader's language. It is `data-language` on the root, set before the page is first painted.
 * A page holds both languages, and styles/base.css hides what is `data-only` the other one.
 */
import type { LanguageName } from "../machine/request.ts";

export const LANGUAGE_NAMES: Record<LanguageName, string> = {
  typescript: "TypeScript",
  cpp: "C++",
};

export const readerLanguage = (): LanguageName =>
  document.documentElement.dataset.language === "cpp" ? "cpp" : "typescript";

/** Calls `listener` after each switch, until the function returned is called. */
export function onLanguageChange(listener: (language: LanguageName) => void): () => void {
  const observer = new MutationObserver(() => listener(readerLanguage()));
  observer.observe(document.documentElement, { attributeFilter: ["data-language"] });
  return () => observer.disconnect();
}

/** An address that opens in a language, unless the book has only one. */
export function inLanguage(address: string, language = readerLanguage()): string {
  const url = new URL(address, location.href);
  if ("cpp" in document.documentElement.dataset) url.searchParams.set("language", language);
  return url.href;
}

export const isInOtherLanguage = (element: Element): boolean =>
  element.closest(`[data-only]:not([data-only=${readerLanguage()}])`) !== null;
