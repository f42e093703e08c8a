import type { LanguageName } from "../machine/request.ts";
import { isInOtherLanguage, readerLanguage } from "./language.ts";
import { preferenceKey, setPreference } from "./preferences.ts";

const languageKey = (): string => preferenceKey("language");
const LANDMARKS = "main :is([data-anchor], .cell, h1, h2, h3, p, li)";

/** The element in its place in the language on show: itself, or its other version. */
function counterpart(element: HTMLElement): Element | undefined {
  const { anchor } = element.dataset;
  const versions = anchor ? document.querySelectorAll(`[data-anchor="${anchor}"]`) : [element];
  return [...versions].find((each) => !isInOtherLanguage(each));
}

/** Of what both languages have, whatever is nearest to where the reader's eye is likely to be. */
function landmark(): { element: HTMLElement; top: number } | undefined {
  const line = innerHeight / 4;
  return [...document.querySelectorAll<HTMLElement>(LANDMARKS)]
    .filter((element) => element.dataset.anchor ?? !element.closest("[data-only]"))
    .flatMap((element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 ? { element, top, distance: Math.max(top - line, line - bottom, 0) } : [];
    })
    .sort((a, b) => a.distance - b.distance)
    .at(0);
}

/** Shows the page in a language, in place of any that a link named, and keeps the reader's place. */
function show(language: LanguageName): void {
  const place = scrollY > 0 ? landmark() : undefined;
  document.documentElement.dataset.language = language;
  const moved = place && counterpart(place.element);
  if (moved) scrollBy({ top: moved.getBoundingClientRect().top - place.top, behavior: "instant" });

  const address = new URL(location.href);
  if (address.searchParams.has("language") && !address.pathname.endsWith("/playground/")) {
    address.searchParams.delete("language");
    history.replaceState(history.state, "", address);
  }
  try {
    sessionStorage.removeItem(languageKey());
  } catch {
    // Storage is blocked, so no link's language was kept.
  }
}

export function chooseLanguage(language: LanguageName): void {
  show(language);
  setPreference("language", language);
}

/** Keeps the page in step with a choice made in another tab, or since the reader left by a link. */
export function followChosenLanguage(): void {
  const follow = (saved: string | null): void => {
    const language = saved === "cpp" ? "cpp" : "typescript";
    if (saved && language !== readerLanguage()) show(language);
  };
  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (key === languageKey() && storageArea === localStorage) follow(newValue);
  });
  addEventListener("pageshow", ({ persisted }) => {
    try {
      if (persisted && !sessionStorage.getItem(languageKey()))
        follow(localStorage.getItem(languageKey()));
    } catch {
      // Storage is blocked, so each page has its own language.
    }
  });
}
