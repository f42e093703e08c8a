import type { JSX } from "preact";
import { Prose } from "../../../player/console/Prose.tsx";
import { showDrawn } from "../rules/draw.ts";
import type { Generated } from "../rules/generate.ts";

/** A generated question's words, and the array that they are about. */
export function Prompt({ question }: { question: Generated }): JSX.Element {
  const { input } = question.values;
  return (
    <>
      <p>
        <Prose text={question.prompt} />
      </p>
      {Array.isArray(input) && (
        <div class="review-array" role="img" aria-label={`From index 0: ${showDrawn(input)}`}>
          {input.map((value, index) => (
            <span key={index}>
              <b>{showDrawn(value)}</b>
              <small>{index}</small>
            </span>
          ))}
        </div>
      )}
    </>
  );
}

/** The code that a generated question shows, if any. */
export function shownCode({ template }: Generated): { lines?: string[]; firstLine?: number } {
  const { shown, highlighted } = template;
  return { lines: shown && highlighted?.slice(shown.from - 1, shown.to), firstLine: shown?.from };
}
