import type { JSX } from "preact";
import { SOURCE_BYTES } from "../../../machine/limits.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { StaticCode } from "../../../player/code/StaticCode.tsx";
import { useHighlighted } from "../../../player/code/use-highlighted.ts";

export function AnswerCode({
  code,
  language,
}: {
  code: string;
  language?: LanguageName;
}): JSX.Element {
  const text = code.slice(0, SOURCE_BYTES).trimEnd();
  const lines = useHighlighted(text, undefined, language === "cpp" ? "cpp" : "ts");
  return (
    <div class="cell">
      <StaticCode lines={lines} label="The student’s code" />
    </div>
  );
}
