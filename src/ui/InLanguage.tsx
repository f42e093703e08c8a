import type { JSX } from "preact";
import type { LanguageName } from "../machine/request.ts";

type Props = Partial<Record<LanguageName, string>> & { offered: LanguageName[] };

/** Words that differ by language, and are right before their island has hydrated. */
export function InLanguage({ offered, ...texts }: Props): JSX.Element {
  return (
    <>
      {offered.map((language) => (
        <span key={language} data-only={offered.length > 1 ? language : undefined}>
          {texts[language]}
        </span>
      ))}
    </>
  );
}
