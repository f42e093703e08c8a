import { useLayoutEffect, useState } from "preact/hooks";
import type { LanguageName } from "../machine/request.ts";
import { onLanguageChange, readerLanguage } from "./language.ts";

/** The reader's language. The first render gives `built`, so that it matches the page's HTML. */
export function useLanguage(built: LanguageName = "typescript"): LanguageName {
  const [language, setLanguage] = useState(built);
  useLayoutEffect(() => {
    setLanguage(readerLanguage());
    return onLanguageChange(setLanguage);
  }, []);
  return language;
}

/** The same, in a lesson that may not have the reader's language. */
export function useLanguageAmong(offered: LanguageName[]): LanguageName {
  const language = useLanguage(offered[0]);
  return offered.includes(language) ? language : offered[0];
}
