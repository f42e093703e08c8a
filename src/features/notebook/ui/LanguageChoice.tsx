import type { JSX } from "preact";
import type { LanguageName } from "../../../machine/request.ts";

export const LANGUAGES: Record<LanguageName, string> = { typescript: "TypeScript", cpp: "C++" };

interface Props {
  language: LanguageName;
  onChoose: (language: LanguageName) => void;
}

export function LanguageChoice({ language, onChoose }: Props): JSX.Element {
  return (
    <div class="notebook-languages no-print" role="group" aria-label="Language">
      {(Object.keys(LANGUAGES) as LanguageName[]).map((name) => (
        <button
          key={name}
          type="button"
          class="tab"
          aria-pressed={name === language}
          onClick={() => name === language || onChoose(name)}
        >
          {LANGUAGES[name]}
        </button>
      ))}
    </div>
  );
}
