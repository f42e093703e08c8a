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

/** Switches the page, and those that the reader opens later. */
export function chooseLanguage(language: LanguageName): void {
  document.documentElement.dataset.language = language;
  try {
    localStorage.setItem("stepbook-language", language);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

/** Calls `listener` after each switch, until the function returned is called. */
export function onLanguageChange(listener: (language: LanguageName) => void): () => void {
  const observer = new MutationObserver(() => listener(readerLanguage()));
  observer.observe(document.documentElement, { attributeFilter: ["data-language"] });
  return () => observer.disconnect();
}

export const isInOtherLanguage = (element: Element): boolean =>
  element.closest(`[data-only]:not([data-only=${readerLanguage()}])`) !== null;
