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
